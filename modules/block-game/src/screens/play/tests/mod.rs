mod basics;
mod goals;
mod improving;
mod looking;
mod support;
mod watched;
