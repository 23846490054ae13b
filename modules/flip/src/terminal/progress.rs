//! A bar on standard error while every opening is solved.

use flip_core::odds::Openings;
use indicatif::{ProgressBar, ProgressStyle};

/// `work` calls its second argument after each opening.
pub fn over_openings<T>(dice: u32, work: impl FnOnce(&Openings, &(dyn Fn() + Sync)) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} openings, {eta} left");
    let openings = Openings::new(dice);
    let bar = ProgressBar::new(openings.count())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(format!("{dice} dice"));
    let result = work(&openings, &|| bar.inc(1));
    bar.finish_and_clear();
    result
}
