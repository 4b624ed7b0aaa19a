//! Reading an answer as people type it.

use platform::words::quoted;
use shuffle_core::{
    Card, Count, Deck,
    notation::read_card,
    table::trainer::{Answer, Task},
};

pub fn is_numbered(stack: &Deck) -> bool {
    matches!(stack.cards()[0], Card::Numbered(_))
}

/// The answer, or why the text could not be one, which is then no miss.
pub fn read(text: &str, task: Task, stack: &Deck) -> Result<Answer, String> {
    let numbers = task.numbers(stack);
    let answer = match numbers {
        Some(_) => number(text).map(Answer::Number),
        None => read_card(text).map(Answer::Card).or_else(|| pair(text)),
    };
    let quoted = quoted(text.trim());
    Err(match (answer, numbers, task) {
        (Some(answer), ..) if task.allows(answer, stack) => return Ok(answer),
        (_, Some(numbers), _) => {
            let noun = if matches!(task, Task::Recall(_)) { "position" } else { "number" };
            format!("Answer with a {noun} from {} to {}.", numbers.start(), numbers.end())
        }
        (Some(_), _, Task::Exchanged(..)) => "Answer with one of the cards on show.".into(),
        (Some(Answer::Card(card)), ..) if stack.cards().contains(&card) => format!("{quoted} is not missing."),
        _ if is_numbered(stack) => "Answer with the number of a card in this stack.".into(),
        (Some(Answer::Card(Card::Playing(..) | Card::Joker)), ..) => format!("{quoted} is not in this stack."),
        _ => "Answer with a card, such as 4C or 10H.".into(),
    })
}

fn number(text: &str) -> Option<usize> {
    let text = text.trim().to_lowercase();
    let text = text.trim_start_matches("cut").trim_end_matches("cards");
    match read_card(text) {
        Some(Card::Numbered(number)) => Some(number.get().into()),
        _ => Count::new("It", 0, u32::MAX).parse(text).ok().map(|number| number as usize),
    }
}

fn pair(text: &str) -> Option<Answer> {
    let text = text.to_lowercase().replace(" and ", " ").replace([',', '&', ';'], " ");
    let split_at = |at| Some(Answer::Pair(read_card(&text[..at])?, read_card(&text[at..])?));
    text.match_indices(' ').find_map(|(at, _)| split_at(at))
}

#[cfg(test)]
mod tests {
    use shuffle_core::{
        Position,
        table::trainer::{Ask, Question, Run},
    };

    use super::*;

    #[test]
    fn an_answer_is_read_however_it_is_typed_and_an_impossible_one_is_refused() {
        let (stack, card): (Deck, _) = ("mnemonica".parse().unwrap(), |code: &str| code.parse::<Card>().unwrap());
        let recall = |ask| Task::Recall(Question { ask, about: Position::TOP });
        let [top, third, tenth] = [0, 2, 9].map(Position::from_index);
        let (cut, exchanged) = (Task::Cut(top, third), Task::Exchanged(Run(top, tenth), top, third));
        for (task, texts, answer) in [
            (recall(Ask::Card), "2S| 2s|♠2|2 ♠️|2 spade|the 2 of spades|Two of Spades.", Answer::Card(card("2S"))),
            (recall(Ask::Position), "17|17th|#17|position 17|１７", Answer::Number(17)),
            (cut, "0| 0 |Cut 0|0 cards", Answer::Number(0)),
            (exchanged, "4C 7D|4c,7d|four of clubs and 7 diamonds", Answer::Pair(card("4C"), card("7D"))),
        ] {
            texts.split('|').for_each(|text| assert_eq!(read(text, task, &stack), Ok(answer), "{text}"));
        }
        for (task, texts, cause) in [
            (recall(Ask::Position), "0|53|99|99999999999|AS|-3|", "position from 1 to 52"),
            (cut, "52|99", "number from 0 to 51"),
            (recall(Ask::Next), "7F|7|99|4C 7D|", "such as 4C"),
            (recall(Ask::Card), "JK", "not in this stack"),
            (Task::Missing(Run(top, tenth), third), "4C", "not missing"),
            (exchanged, "KH|4C KH", "on show"),
        ] {
            texts.split('|').for_each(|text| assert!(read(text, task, &stack).unwrap_err().contains(cause), "{text}"));
        }
    }
}
