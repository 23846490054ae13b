//! The files of the built-in sets. `blocks::catalog` reads them.

/// The text of each `.levels` file, in playing order.
pub static SETS: &[&str] = &[
    include_str!("scatter.levels"),
    include_str!("perfect-fit.levels"),
    include_str!("classics.levels"),
    include_str!("fixed-blocks.levels"),
    include_str!("unturnable.levels"),
];
