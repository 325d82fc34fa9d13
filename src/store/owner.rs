//! Who owns a new file. One that root makes for the bot must be the bot's, or it cannot open it.

use std::{fs, io, path::Path};

/// Makes a folder and any that are missing above it, each for the owner of the one that it is in.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder.join("."))?;
    let missing: Vec<_> = folder.ancestors().take_while(|it| !it.exists()).collect();
    fs::create_dir_all(&folder)?;
    missing.into_iter().rev().for_each(|new| hand_over(new, new));
    Ok(())
}

/// Gives a new file to the owner of `like`, or else of the folder that that is in, unless both are
/// root. Only root can give a file away, and for anybody else this does nothing.
#[cfg(unix)]
pub fn hand_over(new: &Path, like: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    let Ok(like) = std::path::absolute(like) else { return };
    let mut owners = like.ancestors().take(2).flat_map(fs::metadata);
    if let Some(owner) = owners.find(|it| it.uid() != 0) {
        lchown(new, Some(owner.uid()), Some(owner.gid())).ok();
    }
}

#[cfg(not(unix))]
pub fn hand_over(_: &Path, _: &Path) {}
