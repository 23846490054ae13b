//! The rules, with which the help begins on the chooser and in play.

use flipstack_host::text;
use flipstack_host::ui::Sheet;

pub fn rules() -> Sheet {
    let sheet = Sheet::new().heading(text!("rules-heading")).paragraph(text!("rules-blocks"));
    let sheet = sheet.paragraph(text!("rules-kinds"));
    sheet.paragraph(text!("rules-stars")).paragraph(text!("rules-medals"))
}
