//! Lines of input, in whatever state they arrive.

use std::io::{self, BufRead, ErrorKind, Read};

/// No command or position comes near this, and a stream with no line ends must not fill memory.
const LONGEST: usize = 1 << 20;

/// The next line without the space around it, or None at the end of input. It may end in LF, CRLF
/// or CR.
pub fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    loop {
        match input.bytes().next().transpose()? {
            None if line.is_empty() => return Ok(None),
            None | Some(b'\n') => break,
            Some(b'\r') if !input.fill_buf()?.starts_with(b"\n") => break,
            Some(byte) if line.len() < LONGEST => line.push(byte),
            Some(_) => {
                return Err(io::Error::new(ErrorKind::InvalidData, "a line is over 1 MB long"));
            }
        }
    }
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let mut input = &b"a\r\nb\rc\n\n d"[..];
        let lines: Vec<_> = std::iter::from_fn(|| next_line(&mut input).unwrap()).collect();
        assert_eq!(lines, ["a", "b", "c", "", "d"]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        assert!(next_line(&mut io::BufReader::new(io::repeat(b'1'))).is_err());
    }
}
