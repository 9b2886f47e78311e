//! Drops what the site's console says about a run, as it holds the learner's output, not a case.

use crate::notation::lexer::Lexeme;
use crate::notation::token::{Kind, Token};

#[derive(Default)]
pub struct Console {
    in_output: bool,
}

impl Console {
    pub fn drop_run_output(&mut self, text: &str, tokens: Vec<Token>) -> Vec<Token> {
        let mut kept = Vec::with_capacity(tokens.len());
        for line in tokens.split_inclusive(|token| token.is(Lexeme::Newline)) {
            let words = line.iter().take_while(|token| token.is_word()).count();
            let label =
                line[..words].last().map_or("", |last| &text[line[0].span.start..last.span.end]);
            let marked =
                words > 0 && line.get(words).is_some_and(|mark| mark.is(Lexeme::Assign('>')));
            let label = label.to_lowercase();
            let is_run =
                label.starts_with("실행한") || label.starts_with("실행") && label.ends_with("결과");
            if marked
                || is_run
                || ["테스트", "test", "입력", "input"].iter().any(|word| label.starts_with(word))
            {
                let says_verdict = line
                    .get(words + 1..)
                    .and_then(|rest| rest.iter().find(|token| !token.is_layout()));
                let is_verdict =
                    label.ends_with("result") && says_verdict.is_some_and(Token::is_word);
                self.in_output =
                    is_run || marked && (is_verdict || label == "출력" || label == "output");
            } else if self.in_output && line.iter().any(Token::is_matrix) {
                // It may be a further case, so it is not dropped without a word.
                kept.push(Token { kind: Kind::Skipped, span: line[0].span.clone() });
            }
            if !self.in_output {
                kept.extend_from_slice(line);
            }
            self.in_output &= !line[0].is(Lexeme::Newline);
        }
        kept
    }
}
