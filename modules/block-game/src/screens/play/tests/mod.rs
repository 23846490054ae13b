mod basics;
mod goals;
mod improving;
mod kinds;
mod looking;
mod support;
mod watched;
