//! What a stack deals.
