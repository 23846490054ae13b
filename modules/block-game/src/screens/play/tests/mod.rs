mod basics;
mod by_ear;
mod goals;
mod improving;
mod kinds;
mod looking;
mod support;
mod watched;
