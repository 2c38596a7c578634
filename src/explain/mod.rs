//! Why a game is won: layers, a rule and the replies.
