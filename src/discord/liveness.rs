//! A file beside the database that a healthy bot keeps fresh, for `ulric health`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

/// How long the file stays fresh, which is long enough for a reconnection.
const STALE_AFTER: Duration = Duration::from_secs(60);

pub struct LivenessFile(PathBuf);

impl LivenessFile {
    pub fn beside(database: &Path) -> Self {
        let mut name = database.as_os_str().to_owned();
        name.push("-pulse");
        Self(name.into())
    }

    pub fn touch(&self) -> io::Result<()> {
        fs::File::create(&self.0)?.set_modified(SystemTime::now())
    }

    pub fn remove(&self) {
        fs::remove_file(&self.0).ok();
    }

    pub fn is_fresh(&self) -> bool {
        let modified = fs::metadata(&self.0).and_then(|file| file.modified());
        // A time in the future means that the clock was set back.
        modified.is_ok_and(|at| at.elapsed().unwrap_or_else(|ahead| ahead.duration()) < STALE_AFTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_a_dead_bot_left_behind_goes_stale() {
        let folder = tempfile::tempdir().unwrap();
        let liveness = LivenessFile::beside(&folder.path().join("game.db"));
        liveness.touch().unwrap();
        assert!(liveness.is_fresh());
        fs::File::create(&liveness.0)
            .unwrap()
            .set_modified(SystemTime::now() - STALE_AFTER)
            .unwrap();
        assert!(!liveness.is_fresh());
    }
}
