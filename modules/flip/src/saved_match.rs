//! Lets the host's history keep a match.

use flip_core::rules::{Event, Match, Refusal, Setup};
use flipstack_host::history::{Rules, Transcript};
use flipstack_host::store::Older;
use serde::Deserialize;

#[derive(Clone)]
pub struct SavedMatch(pub Match);

impl Rules for SavedMatch {
    type Move = Event;
    type Refusal = Refusal;
    type Undo = ();

    const VERSION: u32 = 2;

    fn play(&mut self, event: &Event) -> Result<(), Refusal> {
        self.0.play(event)
    }

    fn undo(&mut self, _: &Event, (): ()) {
        self.0.undo();
    }

    fn migrate(older: &Older) -> Option<Transcript<Event>> {
        #[derive(Deserialize)]
        struct Version1 {
            game: Rounds,
            counted: bool,
        }
        #[derive(Deserialize)]
        struct Rounds {
            #[serde(flatten)]
            setup: Setup,
            rounds: Vec<Vec<Event>>,
        }
        let Version1 { game, counted } = older.read().filter(|_| older.version() == 1)?;
        let start = serde_json::json!({ "kind": "match", "setup": game.setup, "counted": counted });
        let events = game.rounds.join(&Event::Roll);
        let made = events.len();
        Some(Transcript::new(start, events, made))
    }
}
