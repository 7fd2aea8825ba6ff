//! Bytes that grow at their end, of which a clone shares all but the newest.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, iter, mem};

/// A clone copies at most about `CHUNK` bytes.
#[derive(Clone)]
pub(super) struct Rope<const CHUNK: usize> {
    older: Option<Arc<Chunk>>,
    newest: Vec<u8>,
}

struct Chunk {
    older: Option<Arc<Chunk>>,
    /// How many bytes come before it.
    start: usize,
    bytes: Vec<u8>,
}

impl Chunk {
    fn get(&self, at: usize) -> Option<u8> {
        self.bytes.get(at.checked_sub(self.start)?).copied()
    }
}

/// The usual drop would recurse once for each chunk, and a long game would overflow the stack.
impl Drop for Chunk {
    fn drop(&mut self) {
        while let Some(mut older) = self.older.take().and_then(Arc::into_inner) {
            self.older = older.older.take();
        }
    }
}

impl<const CHUNK: usize> Rope<CHUNK> {
    pub const EMPTY: Self = Self { older: None, newest: Vec::new() };

    pub fn len(&self) -> usize {
        self.older_len() + self.newest.len()
    }

    /// Lets `append` add bytes to the end.
    #[inline]
    pub fn grow<T>(&mut self, append: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        let result = append(&mut self.newest);
        if self.newest.len() >= CHUNK {
            let start = self.older_len();
            let older = self.older.take();
            self.older = Some(Arc::new(Chunk { older, start, bytes: mem::take(&mut self.newest) }));
        }
        result
    }

    pub fn bytes_from(&self, start: usize) -> impl Iterator<Item = &u8> {
        let older = self.chunks().take_while(|chunk| chunk.start + chunk.bytes.len() > start);
        let parts = Vec::from_iter(iter::once(&self.newest).chain(older.map(|chunk| &chunk.bytes)));
        let first = self.len() - parts.iter().map(|part| part.len()).sum::<usize>();
        parts.into_iter().rev().flatten().skip(start.saturating_sub(first))
    }

    fn older_len(&self) -> usize {
        self.older.as_ref().map_or(0, |chunk| chunk.start + chunk.bytes.len())
    }

    /// The newest first.
    fn chunks(&self) -> impl Iterator<Item = &Arc<Chunk>> {
        iter::successors(self.older.as_ref(), |chunk| chunk.older.as_ref())
    }
}

impl<const CHUNK: usize> fmt::Debug for Rope<CHUNK> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.len())
    }
}

/// As much of a file as has come, and a place in it. A clone shares the bytes.
#[derive(Clone)]
pub(crate) struct Tape {
    file: Arc<Rope<2048>>,
    at: usize,
    /// The chunk that was read last, since finding one is slow.
    chunk: Option<Arc<Chunk>>,
}

impl Tape {
    pub fn new(file: &[u8]) -> Self {
        Self { file: Arc::new(Rope::EMPTY), at: 0, chunk: None }.extended(file)
    }

    pub fn file_len(&self) -> usize {
        self.file.len()
    }

    /// How many bytes have been read.
    pub fn bytes_read(&self) -> usize {
        self.at
    }

    pub fn extended(&self, bytes: &[u8]) -> Self {
        let mut file = Rope::clone(&self.file);
        file.grow(|newest| newest.extend(bytes));
        Self { file: Arc::new(file), at: self.at, chunk: None }
    }

    /// A tape of the first bytes of the file, and then those that have not been read.
    pub fn spliced(&self, kept: usize) -> Self {
        let start = self.file.bytes_from(0).take(kept);
        Self::new(&Vec::from_iter(start.chain(self.file.bytes_from(self.at)).copied()))
    }

    /// Goes on at the same place in the other's file.
    pub fn follow(&mut self, other: &Self) {
        self.file = other.file.clone();
        self.chunk = None;
    }
}

impl Iterator for Tape {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let byte = if let Some(byte) = self.chunk.as_ref().and_then(|chunk| chunk.get(self.at)) {
            byte
        } else if let Some(index) = self.at.checked_sub(self.file.older_len()) {
            *self.file.newest.get(index)?
        } else {
            self.chunk = self.file.chunks().find(|chunk| chunk.start <= self.at).cloned();
            self.chunk.as_ref()?.get(self.at)?
        };
        self.at += 1;
        Some(byte)
    }
}

impl fmt::Debug for Tape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tape({} of {:?})", self.at, self.file)
    }
}
