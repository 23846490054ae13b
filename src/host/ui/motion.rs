//! Timing and easing for animations.

use std::time::Duration;

/// Progress through a movement. The default one is already over.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Tween {
    length: Duration,
    elapsed: Duration,
}

impl Tween {
    /// Take `length` from `Context::motion`, which honours reduced motion.
    pub fn new(length: Duration) -> Self {
        Self { length, elapsed: Duration::ZERO }
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.elapsed = (self.elapsed + elapsed).min(self.length);
    }

    /// Whether it has yet to end.
    pub fn is_running(self) -> bool {
        self.elapsed < self.length
    }

    /// From 0 to 1 at an even pace.
    pub fn progress(self) -> f32 {
        if self.is_running() { self.elapsed.div_duration_f32(self.length) } else { 1.0 }
    }

    /// From 0 to 1, slowing to a stop.
    pub fn eased(self) -> f32 {
        ease_out(self.progress())
    }
}

/// From 0 to 1 as `progress` is, slowing to a stop.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// From 0 to 1 as `progress` is, slow at both ends.
pub fn ease_in_out(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
