//! The state graph of a game.
