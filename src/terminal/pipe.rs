//! Plays lines from a pipe or a file, and prints each one's output.

use std::io::{self, BufRead, Read, Write};

use super::{PlayError, Session, grammar::LineError, print::PrintMode, session::MOST_LINE_BYTES};

pub async fn play(session: &mut Session, json: bool) -> Result<(), PlayError> {
    loop {
        let reading = tokio::task::spawn_blocking(|| read_line(&mut io::stdin().lock()));
        let line = reading.await.map_err(io::Error::other)??;
        let ended = line.is_none();
        let output = match line {
            Some(Ok(line)) => session.play_line(&line).await,
            Some(Err(error)) => session.refuse(&error).await,
            None if session.is_pasting() => session.play_line(".").await,
            None => return Ok(()),
        };
        let mut stdout = io::stdout().lock();
        if json {
            writeln!(stdout, "{}", output.json())?;
        } else {
            write!(stdout, "{}", output.screen(PrintMode::of_stdout()))?;
        }
        stdout.flush()?;
        if ended || output.quits {
            return Ok(());
        }
    }
}

/// Reads one line, or returns `None` at the end of the input. A line that is too long or not UTF-8
/// is a `LineError`, and a long one is never held whole.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, LineError>>> {
    let mut bytes = Vec::new();
    if input.take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() > MOST_LINE_BYTES {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(LineError::TooLong { most: MOST_LINE_BYTES })));
    }
    bytes.pop_if(|last| *last == b'\r');
    Ok(Some(String::from_utf8(bytes).map_err(|_| LineError::NotText)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_is_one_error_and_spoils_no_other() {
        let huge = vec![b'x'; 3 * MOST_LINE_BYTES];
        let script = [b"one\r\n\n\xff\xfe\n".as_slice(), &huge, b"\nlast"].concat();
        let mut input = script.as_slice();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        let too_long = LineError::TooLong { most: MOST_LINE_BYTES };
        assert_eq!(
            lines,
            [
                Ok("one".into()),
                Ok(String::new()),
                Err(LineError::NotText),
                Err(too_long),
                Ok("last".into())
            ]
        );
    }
}
