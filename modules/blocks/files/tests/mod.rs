mod layouts;
mod savings;
