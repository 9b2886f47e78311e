//! Named mistakes, and those that can be made in any problem.

use crate::text::{Lang, tr};

const MOST_SUSPECTS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// In JSON. These never change.
    pub name: &'static str,
    pub advice: fn(Lang) -> String,
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What is behind a failure. Whatever is offered first is kept.
#[derive(Clone, Debug, Default)]
pub struct Causes {
    /// It rests on firm evidence.
    pub diagnosis: Option<Mistake>,
    /// They fit the case shown, though not every failure.
    pub suspects: Vec<Mistake>,
}

impl Causes {
    pub fn confirm(&mut self, mistake: Mistake) {
        if self.diagnosis.is_none() {
            self.diagnosis = Some(mistake);
            self.suspects.retain(|suspect| *suspect != mistake);
        }
    }

    pub fn suspect(&mut self, mistake: Mistake) {
        if self.suspects.len() < MOST_SUSPECTS && !self.includes(mistake) {
            self.suspects.push(mistake);
        }
    }

    /// Offers a mistake that `fits` the case shown, as the diagnosis if the evidence `is_firm`.
    pub fn offer(&mut self, mistake: Mistake, fits: bool, is_firm: bool) {
        match (fits, is_firm) {
            (true, true) => self.confirm(mistake),
            (true, false) if self.diagnosis.is_none() => self.suspect(mistake),
            _ => {}
        }
    }

    /// The likeliest first.
    pub fn all(&self) -> impl Iterator<Item = Mistake> {
        self.diagnosis.iter().chain(&self.suspects).copied()
    }

    pub fn includes(&self, mistake: Mistake) -> bool {
        self.all().any(|known| known == mistake)
    }
}

pub(super) const READS_STDIN: Mistake = Mistake {
    name: "reads-stdin",
    advice: |lang| {
        tr!(
            lang,
            "It reads standard input, which is empty. The input arrives as the arguments of solution.",
            "표준 입력을 읽고 있지만 표준 입력은 비어 있습니다. 입력은 solution의 인자로 전달됩니다."
        )
    },
};

pub(super) const WRONG_TYPE: Mistake = Mistake {
    name: "wrong-type",
    advice: |lang| {
        tr!(
            lang,
            "The return value is of the wrong type. Check that every path returns the answer, in the form of the expected one.",
            "반환 타입이 다릅니다. 모든 경로에서 기댓값과 같은 형태로 정답을 return하는지 확인하세요."
        )
    },
};

pub(super) const EARLY_EXIT: Mistake = Mistake {
    name: "early-exit",
    advice: |lang| {
        tr!(
            lang,
            "It ends the program before an answer is returned. Remove the exit, and return the answer from solution.",
            "정답을 반환하기 전에 프로그램이 종료됩니다. exit 호출을 지우고 solution에서 정답을 return하세요."
        )
    },
};

pub(super) const STACK_OVERFLOW: Mistake = Mistake {
    name: "stack-overflow",
    advice: |lang| {
        tr!(
            lang,
            "The recursion never ends, or goes deeper than the stack allows.",
            "재귀가 끝나지 않거나 허용된 깊이를 넘습니다."
        )
    },
};

pub(super) const OUTPUT_FLOOD: Mistake = Mistake {
    name: "output-flood",
    advice: |lang| {
        tr!(
            lang,
            "It was still printing when time ran out, after more than a megabyte: the loop round a print may never end.",
            "1 MB 넘게 출력하다가 시간이 초과되었습니다. 출력문이 있는 반복문이 끝나는지 확인하세요."
        )
    },
};

pub(super) const DIRTY_STATE: Mistake = Mistake {
    name: "dirty-state",
    advice: |lang| {
        tr!(
            lang,
            "The file's own top-level call of solution leaves global state behind: with that call turned off, this input passes. Remove the call, or reset the globals inside solution.",
            "파일 최상위에서 호출한 solution이 전역 상태를 바꿔 놓습니다. 그 호출을 빼면 이 입력을 통과합니다. 호출을 지우거나 solution 안에서 전역 변수를 초기화하세요."
        )
    },
};
