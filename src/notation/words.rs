//! Why an input is refused.

use super::solver_words as solvers;
use crate::notation::fault::Cause;
use crate::notation::{MAX_DEPTH, MAX_LIST, MAX_NUMBER_CHARS, Name};
use crate::text::{Lang, counted, tr};

/// `written` is the text that the fault points at, already short and printable.
pub fn describe(lang: Lang, cause: &Cause, written: &str) -> String {
    match cause {
        Cause::Worded { english, korean, .. } => tr!(lang, "{english}", "{korean}"),
        Cause::NotText => tr!(
            lang,
            "the input is binary, not text: save it as plain text or CSV",
            "텍스트가 아닌 바이너리 입력입니다. 일반 텍스트나 CSV로 저장해 주세요"
        ),
        Cause::TooLarge => {
            tr!(lang, "the input is past the limit of 1 GiB", "입력이 한도인 1 GiB를 넘습니다")
        }
        Cause::TooDeep => tr!(
            lang,
            "brackets are nested past the limit of {MAX_DEPTH} levels",
            "괄호 중첩이 한도인 {MAX_DEPTH}단계를 넘습니다"
        ),
        Cause::ListTooLong => tr!(
            lang,
            "the list is past the limit of {MAX_LIST} entries",
            "배열 길이가 한도인 {MAX_LIST}개를 넘습니다"
        ),
        Cause::NumberTooLong => tr!(
            lang,
            "a number is past the limit: it has over {MAX_NUMBER_CHARS} characters",
            "숫자가 한도를 넘습니다. {MAX_NUMBER_CHARS}자보다 깁니다"
        ),
        Cause::NoCase => tr!(
            lang,
            "no case found: give the arguments, such as [[1,2],[1,3]], [0,7,3] or [[1,1,5,7]], 1, 1, 4, 7",
            "테스트 케이스를 찾지 못했습니다. [[1,2],[1,3]], [0,7,3] 또는 [[1,1,5,7]], 1, 1, 4, 7처럼 인자를 입력해 주세요"
        ),
        Cause::NoRows => {
            tr!(lang, "no row of four numbers found", "숫자 4개로 된 행을 찾지 못했습니다")
        }
        Cause::Unclosed => tr!(
            lang,
            "the bracket {written} is never closed",
            "여는 괄호 {written}의 짝이 없습니다"
        ),
        Cause::Unopened => tr!(
            lang,
            "the bracket {written} was never opened",
            "닫는 괄호 {written}의 짝이 없습니다"
        ),
        Cause::Mismatched { open } => tr!(
            lang,
            "the bracket {open} is never closed: {written} comes first",
            "괄호 짝이 맞지 않습니다. 여는 괄호는 {open}, 닫는 괄호는 {written}입니다"
        ),
        Cause::Fraction => tr!(lang, "{written} is not an integer", "정수가 아닙니다: {written}"),
        Cause::NumberTooBig => tr!(
            lang,
            "the number {written} is past the limit: it does not fit in 64 bits",
            "숫자가 64비트 한도를 넘습니다: {written}"
        ),
        Cause::LeadingZero => tr!(
            lang,
            "{written} is ambiguous: a leading zero may mean octal, or a thousands separator before it",
            "0으로 시작하는 숫자는 8진수이거나 천 단위 구분의 뒷부분일 수 있어 모호합니다: {written}"
        ),
        Cause::DigitGroups => tr!(
            lang,
            "{written} is ambiguous: a thousands separator, a decimal comma or two numbers? Write plain digits",
            "천 단위 구분인지, 소수점인지, 숫자 두 개인지 모호합니다. 숫자만 적어 주세요: {written}"
        ),
        Cause::Rounded => tr!(
            lang,
            "{written} is ambiguous: it may have been rounded, so write out every digit",
            "반올림된 값일 수 있어 모호합니다. 모든 자릿수를 적어 주세요: {written}"
        ),
        Cause::NotANumber => tr!(
            lang,
            "expected a plain decimal integer, found {written}",
            "10진 정수가 와야 할 자리입니다: {written}"
        ),
        Cause::Computed => tr!(
            lang,
            "code is not evaluated, so write out the values: found {written}",
            "수식이나 코드는 계산하지 않습니다. 값을 직접 적어 주세요: {written}"
        ),
        Cause::EmptyCell => tr!(
            lang,
            "a cell is empty: a number is missing here",
            "빈칸이 있습니다. 숫자가 빠졌습니다"
        ),
        Cause::MixedSeparators => tr!(
            lang,
            "the separator before {written} is unlike the others: a missing comma, a decimal comma or a thousands separator?",
            "{written} 앞의 구분자만 다릅니다. 쉼표가 빠졌거나 소수점 또는 천 단위 구분일 수 있습니다"
        ),
        Cause::Stray => tr!(
            lang,
            "{written} belongs to no case: a case starts with its list of edges or rectangles",
            "어느 케이스의 값인지 알 수 없습니다. 케이스는 edges나 rectangle 배열로 시작합니다: {written}"
        ),
        Cause::Extra => tr!(
            lang,
            "{written} is one value too many for this case",
            "케이스에 값이 너무 많습니다: {written}"
        ),
        Cause::BesideList => tr!(
            lang,
            "{written} is extra: this file should hold one list of rows and nothing else",
            "이 파일에는 2차원 배열 하나만 있어야 합니다. 남는 값: {written}"
        ),
        Cause::Missing(name) => tr!(lang, "{} is missing", "{} 값이 없습니다", name.official()),
        Cause::Repeated(name) => {
            tr!(lang, "{} is given twice", "{} 값이 두 번 나옵니다", name.official())
        }
        Cause::WrongShape(name) => {
            let (shape, name) = (shape(lang, *name), name.official());
            tr!(
                lang,
                "{name} must be {shape}, found {written}",
                "{name} 자리에는 {shape} 와야 합니다: {written}"
            )
        }
        Cause::UnknownProblem => tr!(
            lang,
            "{written} starts neither problem: expected a list of [parent, child] or of [x1, y1, x2, y2]",
            "어느 문제의 입력인지 알 수 없습니다. [부모, 자식] 또는 [x1, y1, x2, y2]의 배열이어야 합니다: {written}"
        ),
        Cause::RowWidth { list, row, found } => {
            let (row, numbers) = (row + 1, counted(*found, "number"));
            match list {
                Name::Edges => tr!(
                    lang,
                    "edge {row} has {numbers}: it needs two, [parent, child]",
                    "{row}번째 간선의 숫자가 {found}개입니다. [부모, 자식] 2개여야 합니다"
                ),
                _ => tr!(
                    lang,
                    "rectangle {row} has {numbers}: it needs four, [x1, y1, x2, y2]",
                    "{row}번째 직사각형의 숫자가 {found}개입니다. [x1, y1, x2, y2] 4개여야 합니다"
                ),
            }
        }
        Cause::CellCount { found, expected } => {
            let cells = counted(*found, "cell");
            tr!(
                lang,
                "the row has {cells}, not {expected}: is a number missing or extra, or split by a thousands separator or a decimal comma?",
                "행에 값이 {expected}개 있어야 하는데 {found}개입니다. 숫자가 빠졌거나 남거나 쉼표로 나뉘었는지 확인해 주세요"
            )
        }
        Cause::UnclearHeader => tr!(
            lang,
            "the header must name each column once: x1, y1, x2, y2 for corners (not widths), or characterX, characterY, itemX, itemY for points",
            "헤더에 열 이름이 한 번씩 있어야 합니다. 꼭짓점은 x1, y1, x2, y2(너비와 높이는 불가), 두 점은 characterX, characterY, itemX, itemY입니다"
        ),
        Cause::Drop(error) => solvers::drop_error(lang, error),
        Cause::Pickup(error) => solvers::pickup_error(lang, error),
        Cause::DropLimit(limit) => {
            solvers::outside_contest(lang, &solvers::drop_limit(lang, *limit))
        }
        Cause::TooLongToPrint { values } => tr!(
            lang,
            "{values} values are too long to print (the limit is 10^10): use --length or --range",
            "값이 {values}개라 너무 길어 출력할 수 없습니다(한도 10^10개). --length나 --range를 사용하세요"
        ),
        Cause::RangePastEnd { len } => tr!(
            lang,
            "--range starts past the end: the answer's length is {len}",
            "--range의 시작이 정답의 끝을 넘습니다. 정답의 길이는 {len}입니다"
        ),
        Cause::WrongProblem { option, needs } => tr!(
            lang,
            "{option} needs a {needs} case, and this is not one",
            "{option}에는 {needs} 케이스가 필요한데, 다른 문제의 케이스입니다"
        ),
    }
}

pub fn skipped(lang: Lang, place: &str, more: usize) -> String {
    let others = counted(more, "other place");
    match more {
        0 => tr!(
            lang,
            "skipped as a title, a comment or other text: {place}",
            "제목이나 주석 등으로 보고 건너뛰었습니다: {place}"
        ),
        _ => tr!(
            lang,
            "skipped as titles, comments or other text: {place}, and {others}",
            "제목이나 주석 등으로 보고 건너뛰었습니다: {place} 외 {more}곳"
        ),
    }
}

fn shape(lang: Lang, name: Name) -> String {
    match name {
        Name::Edges | Name::Rectangles => tr!(lang, "a list of lists", "2차원 배열이"),
        Name::Target => tr!(lang, "a list of numbers", "정수 배열이"),
        Name::Coordinate(_) => tr!(lang, "one number", "정수 하나가"),
        Name::Point(_) => tr!(lang, "a pair (x, y)", "(x, y) 쌍이"),
        Name::Answer => {
            tr!(lang, "a list for drop and a number for pickup", "drop은 배열, pickup은 정수가")
        }
    }
}
