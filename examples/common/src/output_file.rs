//! Files that a program writes, and that may already hold something of value.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use tempfile::{Builder, NamedTempFile, PathPersistError, TempPath};

const IN_USE: &str = "it is in use by another running game";

/// The place of a regular file, which one program at a time may write.
///
/// [`lock`](Self::lock) shows what is there, for the caller to judge. New content is written beside
/// it and then renamed, so that a failure leaves the old file whole.
pub struct OutputFile {
    path: PathBuf,
    locked: Option<Handle>,
}

impl OutputFile {
    /// Finds the place that a path leads to. Nothing is opened or made yet.
    pub fn new(path: &Path) -> Result<Self> {
        // Some devices and pipes have no path to resolve, and should still be called what they are.
        is_there(path)?;
        Ok(Self { path: resolve(path)?, locked: None })
    }

    /// The same for every spelling of the path, and for every symbolic link to it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file that is there now, at its start. It stays locked until it is replaced, or until
    /// this is dropped.
    pub fn lock(&mut self) -> Result<Option<&File>> {
        let found = self.open()?;
        if found != self.locked {
            if let Some(found) = &found {
                match found.as_file().try_lock() {
                    Err(TryLockError::WouldBlock) => bail!(IN_USE),
                    result => result.map_err(io::Error::from)?,
                }
                // The lock may be free only because its owner has just replaced the file.
                ensure!(self.open()?.as_ref() == Some(found), IN_USE);
            }
            self.locked = found;
        }
        let Some(mut file) = self.file() else { return Ok(None) };
        file.rewind()?;
        Ok(Some(file))
    }

    /// Puts these bytes in place of the file that [`lock`](Self::lock) found.
    pub fn replace(&mut self, bytes: &[u8]) -> Result<()> {
        self.install(self.draft(bytes)?)
    }

    /// The same, but the old file stays under the first free name of `game.1.replay`,
    /// `game.2.replay` and so on. That name is added to `kept`.
    pub(crate) fn replace_and_keep(&mut self, bytes: &[u8], kept: &mut Vec<PathBuf>) -> Result<()> {
        let draft = self.draft(bytes)?;
        let name = self.reserve_name()?;
        self.let_go_on_windows();
        fs::rename(&self.path, &name).inspect_err(|_| _ = fs::remove_file(&name))?;
        kept.push(name);
        self.locked = None;
        self.install(draft)
    }

    /// The file that was last locked or written.
    pub(crate) fn file(&self) -> Option<&File> {
        self.locked.as_ref().map(Handle::as_file)
    }

    fn open(&self) -> Result<Option<Handle>> {
        let open = || Handle::from_file(File::options().read(true).write(true).open(&self.path)?);
        Ok(is_there(&self.path)?.then(open).transpose()?)
    }

    fn draft(&self, bytes: &[u8]) -> Result<NamedTempFile> {
        let folder = self.path.parent().context("it names no file")?;
        // Made by hand, since a temporary file would be for its owner's eyes only.
        let draft = Builder::new().make_in(folder, |path| File::create_new(path))?;
        let mut file = draft.as_file();
        if let Some(old) = self.file() {
            file.set_permissions(old.metadata()?.permissions())?;
        }
        file.lock()?;
        file.write_all(bytes)?;
        sync(file)?;
        Ok(draft)
    }

    fn install(&mut self, draft: NamedTempFile) -> Result<()> {
        // Before the rename, after which Wine no longer knows the file's volume.
        let (file, draft) = draft.into_parts();
        let (handle, is_there) = (Handle::from_file(file)?, self.locked.is_some());
        self.let_go_on_windows();
        let renamed = if is_there {
            draft.persist(&self.path).map_err(io::Error::from)
        } else {
            put_at_free_name(draft, &self.path, |draft, path| draft.persist_noclobber(path))
        };
        match renamed {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(IN_USE),
            result => result?,
        }
        self.locked = Some(handle);
        Ok(())
    }

    /// Windows will not replace a file that is open. If another game opens it meanwhile, the
    /// replacement fails for the same reason, so nothing is lost.
    fn let_go_on_windows(&mut self) {
        self.locked.take_if(|_| cfg!(windows));
    }

    /// Makes an empty file, since a rename overwrites whatever has the name.
    fn reserve_name(&self) -> io::Result<PathBuf> {
        let mut names = (1u64..).map(|number| {
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!(".{number}"));
            if let Some(extension) = self.path.extension() {
                name.extend([".".as_ref(), extension]);
            }
            let path = self.path.with_file_name(name);
            File::create_new(&path).map(|_| path)
        });
        let is_taken = |error: &io::Error| error.kind() == ErrorKind::AlreadyExists;
        let free = names.find(|name| !name.as_ref().is_err_and(is_taken));
        free.unwrap_or_else(|| Err(ErrorKind::AlreadyExists.into()))
    }
}

/// Renames a draft, unless something has the name. `rename` does that in one step, which some file
/// systems refuse, such as a network share of macOS.
fn put_at_free_name(
    draft: TempPath,
    path: &Path,
    rename: fn(TempPath, &Path) -> Result<(), PathPersistError>,
) -> io::Result<()> {
    let Err(PathPersistError { path: draft, .. }) = rename(draft, path) else { return Ok(()) };
    // Systems differ in how they refuse. Any other cause, such as a name that is taken, shows again here.
    let placeholder = File::create_new(path)?;
    if let Err(TryLockError::WouldBlock) = placeholder.try_lock() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    // The lock keeps other games off the empty file, but Windows will not replace one that is open.
    if cfg!(windows) {
        drop(placeholder);
    }
    draft.persist(path).map_err(io::Error::from).inspect_err(|_| _ = fs::remove_file(path))
}

/// Waits until the system has written the file.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    // On macOS `sync_all` asks for more than that, and a network share refuses it.
    #[cfg(unix)]
    return Ok(rustix::fs::fsync(file)?);
    #[cfg(not(unix))]
    file.sync_all()
}

/// Refuses all but a regular file without opening it, which for a pipe could take for ever.
fn is_there(path: &Path) -> Result<bool> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        found => ensure!(found?.is_file(), "it is a folder, pipe or device, not a regular file"),
    }
    Ok(true)
}

/// As `canonicalize`, but the file itself need not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let missing = match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => error,
        found => return found,
    };
    let path = path::absolute(path)?;
    let names_folder = path.to_string_lossy().ends_with(path::is_separator);
    let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder) else {
        return Err(missing);
    };
    match path.read_link() {
        Ok(target) => resolve(&folder.join(target)),
        Err(_) => Ok(folder.canonicalize()?.join(name)),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_is_made_and_none_is_replaced_where_the_system_cannot_promise_that() {
        let folder = tempfile::tempdir().unwrap();
        let file = OutputFile::new(&folder.path().join("game")).unwrap();
        let put = |bytes| {
            let refuse =
                |path, _: &Path| Err(PathPersistError { error: Errno::NOTSUP.into(), path });
            put_at_free_name(file.draft(bytes).unwrap().into_temp_path(), file.path(), refuse)
        };
        put(b"one").unwrap();
        assert_eq!(put(b"two").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(file.path()).unwrap(), b"one");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
