//! The help text of Flip's screens, which F1 shows above the keys.

use flipstack_host::text;
use flipstack_host::ui::Sheet;

pub fn rules() -> Sheet {
    text!("help-rules-text")
        .lines()
        .fold(Sheet::new().heading(text!("help-rules")), Sheet::paragraph)
}

pub fn linking(sheet: Sheet) -> Sheet {
    let sheet = sheet.heading(text!("help-linking")).paragraph(text!("network-needs"));
    text!("help-linking-text").lines().fold(sheet, Sheet::paragraph)
}
