//! Writes lengths for the window: in cells or as a share of the box, with the language's mark.

use blocks::{Block, Rounded, Unit};
use flipstack_host::catalogue::Decimal;
use flipstack_host::text;

/// The number alone: of cells if there is a unit, and otherwise of the box's side.
pub fn length_figure(length: f64, unit: Option<Unit>) -> Decimal {
    match unit {
        Some(unit) => Decimal::new(unit.figure(length)),
        None if length < 1e6 => Decimal::new(Rounded(length)),
        None => Decimal::new(format_args!("{length:.1e}")),
    }
}

/// As [`length_figure`], with the word for cells.
pub fn length_text(length: f64, unit: Option<Unit>) -> String {
    let figure = length_figure(length, unit);
    if unit.is_some() { text!("cells", count = figure) } else { figure.to_string() }
}

/// A block's width and height, for a screen reader.
pub fn size_words(block: &Block, unit: Option<Unit>) -> String {
    let [width, height] = [block.width(), block.height()].map(|side| length_figure(side, unit));
    text!("size-words", width = width, height = height)
}

#[cfg(test)]
mod tests {
    use flipstack_host::catalogue::Language;

    use super::*;

    #[test]
    fn a_length_has_the_languages_mark_and_plural() {
        let texts = || {
            let cells = [0.1, 0.25, 0.5].map(|length| length_text(length, Unit::dividing(10)));
            [cells, [0.5625, 1.0, 2e9].map(|length| length_text(length, None))].concat()
        };
        assert_eq!(texts(), ["1 cell", "2.5 cells", "5 cells", "0.563", "1.000", "2.0e9"]);
        let russian = Language::named("ru").unwrap().apply_to(texts);
        assert_eq!(russian, ["1 клетка", "2,5 клетки", "5 клеток", "0,563", "1,000", "2,0e9"]);
    }
}
