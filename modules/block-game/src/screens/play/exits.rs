//! The ways from a level to another screen.

use flipstack_host::module::{Context, Next, Scene};

use super::commands::Exit;
use crate::level::Level;
use crate::screens::save::Save;
use crate::screens::share::Share;
use crate::session::Session;
use crate::{saves, sharing};

/// `play` makes the screen for a level.
pub fn take<S: Scene>(
    exit: Exit,
    session: &Session,
    play: fn(Level, &Context) -> S,
    context: &mut Context,
) -> Next {
    let (level, scorecard) = (&session.level, session.scorecard());
    let next = match exit {
        Exit::Save => return Next::Push(Save::new(session).into()),
        Exit::Share => {
            let best = scorecard.best().map(Vec::from);
            return Next::Push(Share::new(level, best, scorecard.rating(), context).into());
        }
        Exit::NextLevel => level.next(context.store()),
        Exit::OtherGame => {
            saves::choose_other_game(level, context.store());
            Some(level.clone())
        }
        Exit::Code(code) => {
            let received = sharing::receive(&code, context);
            received.inspect_err(|error| context.notify(error.to_string())).ok()
        }
    };
    next.map_or(Next::Stay, |level| Next::Replace(play(level, context).into()))
}
