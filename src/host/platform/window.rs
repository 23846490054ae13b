//! The window: its size and scale, and getting a canvas onto it.

use std::time::Duration;

use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::FullscreenType;
use sdl2::{EventPump, VideoSubsystem};

use super::error::{PlatformError, quietly};
use super::native;
use super::texture::WindowTexture;
use crate::draw::{Canvas, Image, Painter, Pixels};
use crate::module::{Context, LEAST_SIZE, USUAL_SIZE, Viewport};
use crate::shell::draw_logo;

/// With this target at `trace`, each frame's text is logged with its place. Tests read it.
const SCREEN_LOG: &str = "flipstack::screen";

pub(super) struct Window {
    pub window: sdl2::video::Window,
    desktop_scale: DesktopScale,
    painter: Painter,
    /// Replaces the window's surface on Wayland.
    texture: Option<WindowTexture>,
    /// Painted first and then copied, for a texture or a window with another pixel format.
    buffer: Option<Surface<'static>>,
}

impl Window {
    /// Calls `prepare` before the window first shows, which is when a screen reader must learn of it.
    pub fn open(
        video: &VideoSubsystem,
        remembered: Option<(u32, u32)>,
        prepare: impl FnOnce(&sdl2::video::Window),
    ) -> Result<Self, PlatformError> {
        let desktop_scale = DesktopScale::of(video);
        let scale = desktop_scale.on(video, 0);
        let usual = ((USUAL_SIZE.0 as f32 * scale) as u32, (USUAL_SIZE.1 as f32 * scale) as u32);
        let room = usable_area(video, scale).unwrap_or(Rect::new(0, 0, usual.0, usual.1));
        let place = place(remembered.unwrap_or(usual), room);
        let mut window = video
            .window("Flipstack", place.width(), place.height())
            .position(place.x, place.y)
            .resizable()
            .hidden()
            .allow_highdpi()
            .build()
            .map_err(PlatformError::sdl)?;
        window.set_minimum_size(LEAST_SIZE.0, LEAST_SIZE.1).map_err(PlatformError::sdl)?;
        set_icon(&mut window)?;
        prepare(&window);
        window.show();
        let is_wayland = video.current_video_driver() == "wayland";
        let texture = is_wayland.then(|| quietly(|| WindowTexture::new(&window))).transpose()?;
        Ok(Self { window, desktop_scale, painter: Painter::default(), texture, buffer: None })
    }

    pub fn viewport(&self, pump: &EventPump) -> Result<Viewport, PlatformError> {
        let (width, height) = match &self.texture {
            Some(texture) => texture.size(),
            None => self.window.surface(pump).map_err(PlatformError::Sdl)?.size(),
        };
        let density = width as f32 / self.window.size().0.max(1) as f32;
        let scale = self.desktop_scale.on(self.window.subsystem(), self.display());
        Ok(Viewport { width, height, density: density.max(scale) })
    }

    /// The pointer is reported in the desktop's points, which on HiDPI screens are not pixels.
    pub fn points_per_pixel(&self, context: &Context) -> f32 {
        self.window.size().0.max(1) as f32 / context.size().width
    }

    pub fn is_visible(&self) -> bool {
        !self.window.is_minimized()
    }

    pub fn size_to_remember(&self) -> Option<(u32, u32)> {
        let (width, height) = self.window.size();
        // On X11, SDL does not notice full screen that the window manager started.
        let display = self.window.subsystem().display_bounds(self.display());
        let is_full_screen = self.window.fullscreen_state() != FullscreenType::Off
            || display.is_ok_and(|display| width >= display.width() && height >= display.height());
        (!is_full_screen && !self.window.is_maximized()).then_some((width, height))
    }

    pub fn frame_time(&self) -> Duration {
        let hertz = self.window.subsystem().desktop_display_mode(self.display());
        Duration::from_secs(1) / hertz.map_or(60, |mode| mode.refresh_rate.clamp(60, 144)) as u32
    }

    pub fn toggle_full_screen(&mut self) {
        let is_off = self.window.fullscreen_state() == FullscreenType::Off;
        let wanted = if is_off { FullscreenType::Desktop } else { FullscreenType::Off };
        if let Err(error) = self.window.set_fullscreen(wanted) {
            log::warn!("could not switch full screen: {error}");
        }
    }

    /// Makes the next frame paint everything, because the window's pixels were lost.
    pub fn repaint(&mut self) {
        (self.painter, self.buffer) = Default::default();
    }

    pub fn show(
        &mut self,
        canvas: &Canvas,
        title: &str,
        pump: &EventPump,
    ) -> Result<(), PlatformError> {
        if self.window.title() != title {
            self.window.set_title(title).map_err(PlatformError::sdl)?;
            native::set_x11_title(&self.window, title);
        }
        let changed = match &mut self.texture {
            Some(texture) => {
                let picture = sized(&mut self.buffer, &mut self.painter, texture.size())?;
                let changed = paint(&mut self.painter, canvas, picture)?;
                if !changed.is_empty() {
                    texture.show(picture, &changed)?;
                }
                changed
            }
            None => self.show_on_surface(canvas, pump)?,
        };
        if !changed.is_empty() {
            log::trace!(target: SCREEN_LOG, "{}", describe(canvas));
        }
        Ok(())
    }

    fn show_on_surface(
        &mut self,
        canvas: &Canvas,
        pump: &EventPump,
    ) -> Result<Vec<Rect>, PlatformError> {
        let mut screen = self.window.surface(pump).map_err(PlatformError::Sdl)?;
        let format = screen.pixel_format_enum();
        let changed = if matches!(format, PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888) {
            paint(&mut self.painter, canvas, &mut screen)?
        } else {
            let picture = sized(&mut self.buffer, &mut self.painter, screen.size())?;
            let changed = paint(&mut self.painter, canvas, picture)?;
            picture.blit(None, &mut screen, None).map_err(PlatformError::Sdl)?;
            changed
        };
        // This fails while a resize is under way, and the resize brings a new frame.
        if !changed.is_empty()
            && let Err(error) = screen.update_window_rects(&changed)
        {
            log::debug!("a frame was dropped: {error}");
        }
        Ok(changed)
    }

    fn display(&self) -> i32 {
        self.window.display_index().unwrap_or(0)
    }
}

/// The part of the first display that the inside of a window can have.
fn usable_area(video: &VideoSubsystem, scale: f32) -> Option<Rect> {
    // A window manager keeps the title bar in reach. Windows would let it go off the top.
    let title_bar = if cfg!(windows) { (40.0 * scale) as u32 } else { 0 };
    let usable = video.display_usable_bounds(0).ok()?;
    let height = usable.height().saturating_sub(title_bar);
    Some(Rect::new(usable.x, usable.y + title_bar as i32, usable.width(), height))
}

/// In the middle of `room`, and as near to the size wanted as fits.
fn place((width, height): (u32, u32), room: Rect) -> Rect {
    let width = width.min(room.width()).max(LEAST_SIZE.0);
    let height = height.min(room.height()).max(LEAST_SIZE.1);
    let middle = Rect::from_center(room.center(), width, height);
    Rect::new(middle.x.max(room.x), middle.y.max(room.y), width, height)
}

/// The surface that is `kept`, or a new one if its size is wrong, which the painter must then fill.
fn sized<'a>(
    kept: &'a mut Option<Surface<'static>>,
    painter: &mut Painter,
    (width, height): (u32, u32),
) -> Result<&'a mut Surface<'static>, PlatformError> {
    let surface = match kept.take().filter(|surface| surface.size() == (width, height)) {
        Some(surface) => surface,
        None => {
            *painter = Painter::default();
            Surface::new(width, height, WindowTexture::FORMAT).map_err(PlatformError::Sdl)?
        }
    };
    Ok(kept.insert(surface))
}

fn paint(
    painter: &mut Painter,
    canvas: &Canvas,
    surface: &mut SurfaceRef,
) -> Result<Vec<Rect>, PlatformError> {
    let stride = surface.pitch() as usize / size_of::<u32>();
    let changed = surface.with_lock_mut(|bytes| {
        bytemuck::try_cast_slice_mut(bytes)
            .map(|data| painter.paint(canvas, &mut Pixels::new(data, stride)))
    });
    let to_sdl =
        |area: crate::draw::PixelRect| Rect::new(area.left, area.top, area.width(), area.height());
    Ok(changed.map_err(PlatformError::sdl)?.into_iter().map(to_sdl).collect())
}

fn describe(canvas: &Canvas) -> serde_json::Value {
    let lines = canvas.texts().map(|line| (line.text, line.letters.center()));
    lines.map(|(text, at)| serde_json::json!([text, at.x as i32, at.y as i32])).collect()
}

fn set_icon(window: &mut sdl2::video::Window) -> Result<(), PlatformError> {
    const SIDE: u32 = 128;
    let logo = Image::drawn(SIDE, SIDE, |canvas| draw_logo(canvas, canvas.size().into()));
    let mut bytes = logo.to_rgba();
    let icon = Surface::from_data(&mut bytes, SIDE, SIDE, 4 * SIDE, PixelFormatEnum::RGBA32);
    window.set_icon(icon.map_err(PlatformError::Sdl)?);
    Ok(())
}

const USUAL_DPI: f32 = 96.0;

/// How much larger than usual things should be, on desktops that leave scaling to the program.
enum DesktopScale {
    Fixed(f32),
    /// Each monitor has its own setting, which can change at any time.
    ByDisplay,
}

impl DesktopScale {
    fn of(video: &VideoSubsystem) -> Self {
        match video.current_video_driver() {
            "windows" => Self::ByDisplay,
            "x11" => {
                let setting =
                    native::x11_resources().as_deref().and_then(xft_dpi).map(from_setting);
                let measure = || dpi(video, 0).map(from_measure);
                Self::Fixed(setting.or_else(measure).unwrap_or(1.0))
            }
            // Elsewhere a window simply has more pixels than points.
            _ => Self::Fixed(1.0),
        }
    }

    fn on(&self, video: &VideoSubsystem, display: i32) -> f32 {
        match *self {
            Self::Fixed(scale) => scale,
            Self::ByDisplay => dpi(video, display).map_or(1.0, from_setting),
        }
    }
}

fn dpi(video: &VideoSubsystem, display: i32) -> Option<f32> {
    video.display_dpi(display).ok().map(|(_, across, _)| across).filter(|dpi| dpi.is_finite())
}

/// In eighths, which keep the 8-pixel grid on whole pixels.
fn from_setting(dpi: f32) -> f32 {
    ((dpi / USUAL_DPI * 8.0).round() / 8.0).clamp(1.0, 5.0)
}

/// In halves, rounding down, since screens report their size loosely.
fn from_measure(dpi: f32) -> f32 {
    ((dpi / USUAL_DPI * 2.0 + 0.1).floor() / 2.0).clamp(1.0, 3.0)
}

fn xft_dpi(resources: &str) -> Option<f32> {
    let value = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?;
    value.trim().parse().ok().filter(|dpi: &f32| dpi.is_normal() && *dpi > 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_opens_within_its_room_and_never_above_it() {
        let room = Rect::new(0, 60, 1920, 960);
        assert_eq!(place((1100, 760), room), Rect::new(410, 160, 1100, 760));
        assert_eq!(place((1650, 1140), room), Rect::new(135, 60, 1650, 960));
        assert_eq!(place((1, 1), Rect::new(0, 40, 600, 400)), Rect::new(0, 40, 640, 480));
    }

    #[test]
    fn a_setting_is_followed_closely_and_a_measure_loosely() {
        let dpis = [72.0, 96.0, 120.0, 144.0, 168.0, 192.0];
        assert_eq!(dpis.map(from_setting), [1.0, 1.0, 1.25, 1.5, 1.75, 2.0]);
        assert_eq!(dpis.map(from_measure), [1.0, 1.0, 1.0, 1.5, 1.5, 2.0]);
    }

    #[test]
    fn only_a_usable_xft_dpi_counts() {
        assert_eq!(xft_dpi("Xcursor.size:\t48\nXft.dpi:\t192\nXft.hinting:\t1\n"), Some(192.0));
        assert_eq!(xft_dpi("Xft.dpi: 143.5"), Some(143.5));
        for resources in ["", "Xft.dpi:\t", "Xft.dpi:\t0", "Xft.dpi:\t-1", "Xft.dpi:\tnan"] {
            assert_eq!(xft_dpi(resources), None, "{resources:?}");
        }
    }
}
