//! The column of a table that holds the players' names.

use flip_core::rules::{Seat, Setup};
use flipstack_host::messages::printable;
use unicode_width::UnicodeWidthStr;

/// Measured in a terminal's cells: a Japanese letter takes two, and a combining accent none.
#[derive(Clone, Copy)]
pub struct NameColumn {
    width: usize,
}

impl NameColumn {
    /// Wide enough for both names, and for one more label.
    pub fn new(setup: &Setup, label: &str) -> Self {
        let names = Seat::BOTH.into_iter().map(|seat| printable(setup.name(seat)).width());
        Self { width: names.fold(label.width(), usize::max) }
    }

    pub fn pad(self, text: &str) -> String {
        let text = printable(text);
        format!("{text}{}", " ".repeat(self.width.saturating_sub(text.width())))
    }
}

#[cfg(test)]
mod tests {
    use flipstack_host::seed::Seed;

    use super::*;

    #[test]
    fn names_of_any_script_end_in_the_same_cell() {
        let mut setup = Setup::new(Seed(1), None);
        setup.players[0].name = "山田太郎".into();
        setup.players[1].name = "Zoe\u{308}".into();
        let column = NameColumn::new(&setup, "Middle");
        assert_eq!(
            ["山田太郎", "Zoe\u{308}", "Middle"].map(|text| column.pad(text)),
            ["山田太郎", "Zoe\u{308}     ", "Middle  "]
        );
    }
}
