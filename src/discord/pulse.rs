//! A file beside the database that a healthy bot keeps fresh, for `ulric health`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

/// Long enough for a reconnection.
const STALE_AFTER: Duration = Duration::from_secs(60);

pub struct Pulse(PathBuf);

impl Pulse {
    pub fn beside(database: &Path) -> Self {
        let mut name = database.as_os_str().to_owned();
        name.push("-pulse");
        Self(name.into())
    }

    pub fn beat(&self) -> io::Result<()> {
        fs::File::create(&self.0)?.set_modified(SystemTime::now())
    }

    pub fn stop(&self) {
        fs::remove_file(&self.0).ok();
    }

    pub fn is_beating(&self) -> bool {
        let beat = fs::metadata(&self.0).and_then(|file| file.modified());
        // A beat from the future means that the clock was set back.
        beat.is_ok_and(|beat| beat.elapsed().unwrap_or_else(|ahead| ahead.duration()) < STALE_AFTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pulse_that_a_dead_bot_left_behind_goes_stale() {
        let folder = tempfile::tempdir().unwrap();
        let pulse = Pulse::beside(&folder.path().join("game.db"));
        pulse.beat().unwrap();
        assert!(pulse.is_beating());
        fs::File::create(&pulse.0).unwrap().set_modified(SystemTime::now() - STALE_AFTER).unwrap();
        assert!(!pulse.is_beating());
    }
}
