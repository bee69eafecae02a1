//! Tokens to statements, by the grammar that AnyDice publishes.

use super::lexer::{Token, tokens};
use super::syntax::{Action, Expects, Expr, Form, Function, Part, Setting, Statement, Uses};
use crate::lexeme::Lexeme;
use dice::Limit;
use dice::limits::NESTING;
use lang::{Fault, Span};

type Parsed<T> = Result<T, Fault>;

/// From the loosest to the tightest. A prefix is tighter than all.
const OPERATORS: [&[&str]; 7] =
    [&["&", "|"], &["<", ">", "<=", ">=", "=", "!="], &["+", "-"], &["*", "/"], &["^"], &["@"], &["d"]];
const PREFIXES: [&str; 5] = ["d", "+", "-", "!", "#"];

struct Parser<'t> {
    tokens: Vec<Lexeme<Token<'t>>>,
    at: usize,
    nesting: usize,
    is_in_a_function: bool,
    uses: Uses<'t>,
}

pub fn program(text: &str) -> Parsed<Vec<Statement<'_>>> {
    let mut parser = Parser::new(text)?;
    let mut statements = Vec::new();
    while parser.peek() != Token::End {
        statements.push(parser.statement()?);
    }
    Ok(statements)
}

/// An expression by itself, as if `output` stood before it.
pub fn bare_output(text: &str) -> Parsed<Vec<Statement<'_>>> {
    let mut parser = Parser::new(text)?;
    let value = parser.expression()?;
    if parser.peek() != Token::End {
        return Err(parser.expected("the end of the roll"));
    }
    Ok(vec![Statement { span: value.span, action: Action::Output(value, None) }])
}

impl<'t> Parser<'t> {
    fn new(text: &'t str) -> Parsed<Self> {
        Ok(Self { tokens: tokens(text)?, at: 0, nesting: 0, is_in_a_function: false, uses: Uses::default() })
    }

    fn peek(&self) -> Token<'t> {
        self.tokens[self.at].token
    }

    fn here(&self) -> Span {
        self.tokens[self.at].span
    }

    fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at - 1].span)
    }

    fn takes(&mut self, token: Token) -> bool {
        let is_there = self.peek() == token;
        self.at += usize::from(is_there);
        is_there
    }

    fn expected(&self, what: &str) -> Fault {
        let place = if self.peek() == Token::End { "after this" } else { "here" };
        Fault::mistake(self.here(), format!("AnyDice expects {what} {place}."))
    }

    fn expect(&mut self, spelling: &'static str) -> Parsed<()> {
        if self.takes(Token::Symbol(spelling)) || self.takes(Token::Word(spelling)) {
            return Ok(());
        }
        Err(self.expected(&format!("`{spelling}`")))
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting >= NESTING {
            return Err(Fault::limit(self.here(), Limit::Nesting));
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    fn statement(&mut self) -> Parsed<Statement<'t>> {
        let start = self.here();
        let action = match self.peek() {
            Token::Variable(_) => {
                let name = self.assigned()?;
                self.expect(":")?;
                Action::Assign(name, self.expression()?)
            }
            Token::Word(word @ ("output" | "function" | "set")) if self.is_in_a_function => {
                return Err(Fault::mistake(start, format!("AnyDice allows no `{word}` inside a function.")));
            }
            Token::Word("result") if !self.is_in_a_function => {
                return Err(Fault::mistake(start, "AnyDice allows `result` only inside a function."));
            }
            Token::Word(word @ ("output" | "function" | "set" | "result" | "if" | "loop")) => {
                self.at += 1;
                self.after(word, start)?
            }
            _ => return Err(self.expected("`output`, `function`, `loop`, `if`, `set` or a variable in capitals")),
        };
        Ok(Statement { action, span: self.since(start) })
    }

    fn after(&mut self, keyword: &str, start: Span) -> Parsed<Action<'t>> {
        Ok(match keyword {
            "output" => {
                self.takes(Token::Symbol(":"));
                let value = self.expression()?;
                Action::Output(value, if self.takes(Token::Word("named")) { Some(self.text()?) } else { None })
            }
            "set" => {
                let name = self.text()?;
                self.expect("to")?;
                match self.peek() {
                    Token::Text(_) => Action::Set(name, Setting::Text(self.text()?)),
                    _ => Action::Set(name, Setting::Number(self.expression()?)),
                }
            }
            "result" => {
                self.expect(":")?;
                Action::Result(self.expression()?)
            }
            "if" => Action::If(self.expression()?, self.block()?, self.otherwise()?),
            "loop" => {
                let name = self.assigned()?;
                self.expect("over")?;
                Action::Loop(name, self.expression()?, self.block()?)
            }
            _ => Action::Define(self.function(start)?),
        })
    }

    fn assigned(&mut self) -> Parsed<&'t str> {
        let Token::Variable(name) = self.peek() else { return Err(self.expected("a variable in capitals")) };
        self.at += 1;
        self.uses.assigns.insert(name);
        Ok(name)
    }

    fn text(&mut self) -> Parsed<&'t str> {
        let Token::Text(text) = self.peek() else { return Err(self.expected("a text in quotes")) };
        self.at += 1;
        Ok(text)
    }

    fn block(&mut self) -> Parsed<Vec<Statement<'t>>> {
        self.expect("{")?;
        let mut statements = Vec::new();
        while !self.takes(Token::Symbol("}")) {
            if self.peek() == Token::End {
                return Err(self.expected("`}`"));
            }
            statements.push(self.nested(Self::statement)?);
        }
        Ok(statements)
    }

    fn otherwise(&mut self) -> Parsed<Vec<Statement<'t>>> {
        if !self.takes(Token::Word("else")) {
            Ok(Vec::new())
        } else if self.peek() == Token::Word("if") {
            Ok(vec![self.nested(Self::statement)?])
        } else {
            self.block()
        }
    }

    fn function(&mut self, start: Span) -> Parsed<Function<'t>> {
        self.expect(":")?;
        let mut words = Vec::new();
        let mut parameters = Vec::new();
        while let Token::Word(word) | Token::Variable(word) = self.peek() {
            let is_a_parameter = self.peek() == Token::Variable(word);
            self.at += 1;
            words.push(if is_a_parameter { "?" } else { word });
            if is_a_parameter {
                parameters.push((word, self.parameter_type()?));
            }
        }
        let span = self.since(start);
        self.uses = Uses::default();
        self.is_in_a_function = true;
        let body = self.block()?;
        self.is_in_a_function = false;
        Ok(Function { name: words.join(" "), parameters, body, uses: std::mem::take(&mut self.uses), span })
    }

    fn parameter_type(&mut self) -> Parsed<Expects> {
        if !self.takes(Token::Symbol(":")) {
            return Ok(Expects::Anything);
        }
        let expects = match self.peek() {
            Token::Word("n") => Expects::Number,
            Token::Symbol("d") => Expects::Dice,
            Token::Word("s") => Expects::Sequence,
            Token::Symbol("?") => Expects::Anything,
            _ => return Err(self.expected("`n`, `d` or `s`")),
        };
        self.at += 1;
        Ok(expects)
    }

    fn expression(&mut self) -> Parsed<Expr<'t>> {
        self.chain(0)
    }

    /// Operands joined by any operators of this rank or tighter.
    fn chain(&mut self, loosest: usize) -> Parsed<Expr<'t>> {
        let start = self.here();
        let first = self.nested(Self::operand)?;
        let mut rest = Vec::new();
        while let Token::Symbol(sign) = self.peek()
            && let Some(rank) = OPERATORS.iter().position(|signs| signs.contains(&sign))
            && rank >= loosest
        {
            self.at += 1;
            rest.push((sign, self.nested(|parser| parser.chain(rank + 1))?));
        }
        Ok(if rest.is_empty() {
            first
        } else {
            Expr { form: Form::Chain(first.into(), rest), span: self.since(start) }
        })
    }

    fn operand(&mut self) -> Parsed<Expr<'t>> {
        let Lexeme { token, span: start } = self.tokens[self.at];
        self.at += 1;
        let form = match token {
            Token::Number(number) => Form::Number(number),
            Token::Variable(name) => {
                self.uses.reads.insert(name);
                Form::Variable(name)
            }
            Token::Symbol(sign) if PREFIXES.contains(&sign) => Form::Prefixed(sign, self.nested(Self::operand)?.into()),
            Token::Symbol("(") => {
                let inside = self.expression()?;
                self.expect(")")?;
                inside.form
            }
            Token::Symbol("{") => self.sequence()?,
            Token::Symbol("[") => self.call()?,
            Token::Word("legacy") => {
                return Err(Fault::mistake(start, "The older notation of `legacy` is not translated."));
            }
            _ => {
                self.at -= 1;
                return Err(self.expected("a value, such as `3d6`,"));
            }
        };
        Ok(Expr { form, span: self.since(start) })
    }

    fn sequence(&mut self) -> Parsed<Form<'t>> {
        let mut parts = Vec::new();
        while self.peek() != Token::Symbol("}") {
            let first = self.expression()?;
            let last = if self.takes(Token::Symbol("..")) { Some(self.expression()?) } else { None };
            let times = if self.takes(Token::Symbol(":")) { Some(self.expression()?) } else { None };
            parts.push(Part { first, last, times });
            if !self.takes(Token::Symbol(",")) {
                break;
            }
        }
        self.expect("}")?;
        Ok(Form::Sequence(parts))
    }

    fn call(&mut self) -> Parsed<Form<'t>> {
        let mut words = Vec::new();
        let mut arguments = Vec::new();
        while !self.takes(Token::Symbol("]")) {
            match self.peek() {
                Token::End => return Err(self.expected("`]`")),
                Token::Word(word) => {
                    self.at += 1;
                    words.push(word);
                }
                _ => {
                    words.push("?");
                    arguments.push(self.expression()?);
                }
            }
        }
        let name = words.join(" ");
        self.uses.calls.insert(name.clone());
        Ok(Form::Call(name, arguments))
    }
}
