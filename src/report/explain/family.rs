//! Who wins each member of a family, and how sure that is.

use super::condition::Wording;
use super::{headed, layers, proof, replies, rule, strength};
use crate::catalogue::{count, message, player};
use crate::explain::formula::Condition;
use crate::explain::{FamilyExplanation, MemberRule, Reach};
use crate::judge::Tally;
use crate::report::{Document, code};
use crate::rules::Player;

pub fn family(explanation: &FamilyExplanation) -> Document {
    let mut document = findings(explanation);
    if let Some(Tally { names, members, .. }) = &explanation.tally
        && let Some((values, _)) = members.last().filter(|_| document.blocks.len() > 1)
    {
        let flags =
            Vec::from_iter(names.iter().zip(values).map(|(name, value)| format!("--set {name}={value}")));
        document.paragraph(message!("explain-pick-one", flags = flags.join(" ")));
    }
    document
}

pub fn findings(explanation: &FamilyExplanation) -> Document {
    let FamilyExplanation { players, answers, tally, winners, theory, replies } = explanation;
    let mut document = Document::new();
    let is_known =
        |tally: &&Tally| tally.is_whole || answers.is_empty() || explanation.second_wins().is_some();
    let Some(tally) = tally.as_ref().filter(is_known) else { return document };
    let has_rule = theory.as_ref().is_some_and(|theory| theory.rule.is_some());
    if !answers.is_empty() && winners.is_none() && !has_rule {
        document.paragraph(message!("explain-no-family-rule"));
        return document;
    }
    document.append(headed(message!("explain-who-wins"), self::winners(tally, winners.as_ref(), players)));
    if let Some(theory) = theory {
        if answers.is_empty() {
            document.append(layers::backwards(theory, None));
        }
        // The losing totals have just been listed, as the starts from which the second player wins.
        if theory.lists_totals() && winners.is_some() {
            document.append(strength::automaton(theory, players));
        } else if answers.is_empty() || has_rule {
            document.append(rule::rule(theory, None, players));
        }
    }
    if let Some(replies) = replies {
        document.subheading(message!("explain-how-to-win")).append(replies::table(&replies.plan, None, None));
    }
    if let Some(theory) = theory.as_ref().filter(|_| answers.is_empty()) {
        document.append(proof::proof(theory, players));
    }
    document
}

fn winners(tally: &Tally, rule: Option<&MemberRule>, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    let [first, second] = players.each_ref().map(player);
    let reach = rule.map_or(&Reach::Tally(None), |rule| &rule.reach);
    let all = tally.is_whole || !matches!(reach, Reach::Tally(_));
    match rule {
        _ if tally.members.is_empty() => {
            document.paragraph(message!("explain-family-over"));
            return document;
        }
        Some(MemberRule { condition: Condition::Always(true), .. }) => {
            document.paragraph(message!("explain-wins-every-game", winner = second, all));
        }
        Some(MemberRule { condition: Condition::Always(false), is_decisive: true, .. }) => {
            document.paragraph(message!("explain-wins-every-game", winner = first, all));
        }
        Some(MemberRule { condition: Condition::Always(false), .. }) => {
            document.paragraph(message!("explain-wins-no-game", loser = second, all));
        }
        Some(MemberRule { condition, is_decisive, offered, .. }) => {
            let claim = message!("explain-claim-wins", winner = second);
            document.append(rule::stated(claim, condition, None, Wording { players, is_one_pile: false }));
            document.line(match is_decisive {
                true => message!("explain-wins-the-others", winner = first),
                false => message!("explain-some-others-are-draws"),
            });
            document.preformatted([code(offered)]);
        }
        None => {
            let won = tally.members.iter().filter(|(_, winner)| *winner == Some(Player::Second));
            let members =
                super::answers::members(&tally.names, &Vec::from_iter(won.map(|(values, _)| values.clone())));
            document.paragraph(message!("explain-wins-listed-games", winner = second, members));
        }
    }
    let games = count(tally.members.len());
    match reach {
        Reach::EverySize => document.paragraph(message!("proof-every-size")),
        Reach::EveryMember => document.paragraph(message!("proof-every-member")),
        Reach::Tally(_) if tally.is_whole => document.paragraph(message!("proof-all-games", games)),
        Reach::Tally(obstacle) => {
            let ends = tally.names.iter().enumerate().map(|(place, name)| {
                let values = || tally.members.iter().map(|(values, _)| values[place]);
                format!("{name} = {}..{}", values().min().unwrap_or(0), values().max().unwrap_or(0))
            });
            document.paragraph(message!("proof-first-games", games, sizes = crate::catalogue::commas(ends)));
            obstacle.iter().fold(&mut document, |document, obstacle| document.line(obstacle.message()))
        }
    };
    document
}
