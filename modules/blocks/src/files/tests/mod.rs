mod layouts;
mod variants;
