//! Files that a program reads. A pipe will do, but one without a writer is not waited for.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// All of a file, which may be no larger than this many MiB.
pub fn read_file(path: &Path, max_mib: u64) -> Result<Vec<u8>> {
    read_whole(open(path)?, max_mib)
}

/// The same, for a file that is open.
pub fn read_whole(file: impl Read, max_mib: u64) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), max_mib << 20);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is too large, at over {max_mib} MiB");
    Ok(bytes)
}

pub(crate) fn read_text(file: io::Result<impl Read>, max_mib: u64) -> Result<String> {
    let bytes = read_whole(file?, max_mib)?;
    // ASCII in UTF-16 can pass for UTF-8 with a zero beside every character.
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.context("it is UTF-16, or otherwise not UTF-8 text: save it as UTF-8")
}

pub(crate) fn is_blank(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim().is_empty()
}

#[cfg(unix)]
pub(crate) fn open(path: &Path) -> io::Result<BufReader<File>> {
    use std::io::BufRead;
    use std::os::unix::fs::FileTypeExt;

    use rustix::fs::{self, Mode, OFlags};

    // Only the opening must not wait. Reads then do, for as long as there is a writer.
    let file = fs::open(path, OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NONBLOCK, Mode::empty())?;
    fs::fcntl_setfl(&file, OFlags::empty())?;
    let mut file = BufReader::new(File::from(file));
    if file.get_ref().metadata()?.file_type().is_fifo() && file.fill_buf()?.is_empty() {
        return Err(io::Error::other("it is a pipe that nothing writes to"));
    }
    Ok(file)
}

#[cfg(not(unix))]
pub(crate) fn open(path: &Path) -> io::Result<BufReader<File>> {
    File::open(path).map(BufReader::new)
}
