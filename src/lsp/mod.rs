//! The language server: a message in, messages out. `cli` gives it its streams and its second thread.

mod analysis;
mod document;
mod frame;
mod names;
mod tokens;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{self as lsp, OneOf, Uri};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use analysis::{Analysis, Job};
pub use frame::read as read_message;

use crate::catalogue::{Language, message};
use document::Document;

#[derive(Default)]
pub struct Server {
    /// Whether the editor's own language is to be taken up.
    follows_locale: bool,
    documents: BTreeMap<String, Document>,
    /// Requests for hints that wait for their document to be solved.
    waiting: Vec<(RequestId, lsp::InlayHintParams)>,
    pub outbox: Vec<Message>,
    /// Solving, to be done aside and given to [`Server::finish`].
    pub jobs: Vec<Job>,
    pub has_shut_down: bool,
    pub has_exited: bool,
}

impl Server {
    pub fn new(follows_locale: bool) -> Server {
        Server { follows_locale, ..Server::default() }
    }

    /// Takes a message, or `None` for one that could not be read.
    pub fn hear(&mut self, message: Option<Message>) {
        let is_understood = match message {
            Some(Message::Request(request)) => {
                let id = request.id.clone();
                if let Err(code) = self.answer(request) {
                    self.refuse(id, code);
                }
                true
            }
            Some(Message::Notification(Notification { method, params })) => {
                self.note(&method, params).is_ok()
            }
            Some(Message::Response(_)) => true,
            None => false,
        };
        if !is_understood {
            let words = message!("lsp-malformed").plain();
            self.notify::<notification::LogMessage>(lsp::LogMessageParams {
                typ: lsp::MessageType::WARNING,
                message: words,
            });
        }
    }

    pub fn finish(&mut self, job: &Job, analysis: Analysis) {
        let current = self.documents.values_mut().find(|each| Arc::ptr_eq(&each.is_stale, &job.is_stale));
        let Some(document) = current else { return };
        let is_news = document.analysis.diagnostics != analysis.diagnostics;
        (document.analysis, document.is_solved) = (analysis, true);
        let uri = document.uri.clone();
        if is_news {
            self.publish(&uri);
        }
        for (id, asked) in std::mem::take(&mut self.waiting) {
            self.give_hints(id, asked);
        }
    }

    fn answer(&mut self, Request { id, method, params }: Request) -> Result<(), ErrorCode> {
        match method.as_str() {
            _ if self.has_shut_down => return Err(ErrorCode::InvalidRequest),
            request::Initialize::METHOD => {
                let language = params["locale"].as_str().and_then(Language::of);
                language.filter(|_| self.follows_locale).into_iter().for_each(Language::take_up);
                self.reply(id, introduction());
            }
            request::Shutdown::METHOD => {
                self.give_up(ErrorCode::RequestCanceled, |_, _| true);
                self.has_shut_down = true;
                self.reply(id, ());
            }
            request::Completion::METHOD => self.reply(id, self.at(params, names::completions)?),
            request::HoverRequest::METHOD => self.reply(id, self.at(params, names::hover)?.flatten()),
            request::GotoDefinition::METHOD => self.reply(id, self.at(params, names::definition)?.flatten()),
            request::CodeActionRequest::METHOD => {
                let asked: lsp::CodeActionParams = read(params)?;
                self.reply(id, self.document(&asked.text_document.uri).map(|each| each.fixes(asked.range)));
            }
            request::SemanticTokensFullRequest::METHOD => {
                let asked: lsp::SemanticTokensParams = read(params)?;
                self.reply(
                    id,
                    self.document(&asked.text_document.uri).map(|each| tokens::of(&each.source.text)),
                );
            }
            request::InlayHintRequest::METHOD => self.give_hints(id, read(params)?),
            _ => return Err(ErrorCode::MethodNotFound),
        }
        Ok(())
    }

    fn note(&mut self, method: &str, params: Value) -> Result<(), ErrorCode> {
        match method {
            notification::DidOpenTextDocument::METHOD => {
                let opened = read::<lsp::DidOpenTextDocumentParams>(params)?.text_document;
                self.open(opened.uri, opened.version, &opened.text);
            }
            notification::DidChangeTextDocument::METHOD => {
                let lsp::DidChangeTextDocumentParams { text_document: changed, content_changes } =
                    read(params)?;
                let old = self.document(&changed.uri).ok_or(ErrorCode::InvalidParams)?;
                let text = content_changes.into_iter().fold(old.source.text.clone(), document::edited);
                self.open(changed.uri, changed.version, &text);
            }
            notification::DidCloseTextDocument::METHOD => {
                let uri = read::<lsp::DidCloseTextDocumentParams>(params)?.text_document.uri;
                self.close(&uri);
                self.publish(&uri);
            }
            notification::Cancel::METHOD => {
                let cancelled: RequestId = read(params["id"].clone())?;
                self.give_up(ErrorCode::RequestCanceled, |id, _| *id == cancelled);
            }
            notification::Exit::METHOD => self.has_exited = true,
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, uri: Uri, version: i32, text: &str) {
        self.close(&uri);
        let document = Document::new(uri.clone(), version, text);
        self.jobs.push(Job::of(&document));
        self.documents.insert(uri.to_string(), document);
        self.publish(&uri);
    }

    fn close(&mut self, uri: &Uri) {
        if let Some(old) = self.documents.remove(uri.as_str()) {
            old.is_stale.store(true, Relaxed);
        }
        self.give_up(ErrorCode::ContentModified, |_, asked| asked == uri);
    }

    fn publish(&mut self, uri: &Uri) {
        let document = self.document(uri);
        let (diagnostics, version) = (document.map(Document::diagnostics), document.map(|each| each.version));
        let published =
            lsp::PublishDiagnosticsParams::new(uri.clone(), diagnostics.unwrap_or_default(), version);
        self.notify::<notification::PublishDiagnostics>(published);
    }

    fn give_hints(&mut self, id: RequestId, asked: lsp::InlayHintParams) {
        match self.document(&asked.text_document.uri) {
            Some(document) if !document.is_solved => self.waiting.push((id, asked)),
            document => self.reply(id, document.map(|each| each.hints(asked.range))),
        }
    }

    fn give_up(&mut self, code: ErrorCode, is_meant: impl Fn(&RequestId, &Uri) -> bool) {
        let meant = self.waiting.extract_if(.., |(id, asked)| is_meant(id, &asked.text_document.uri));
        for (id, _) in meant.collect::<Vec<_>>() {
            self.refuse(id, code);
        }
    }

    /// Answers a question about one place in a document, if that is open.
    fn at<T>(&self, params: Value, answer: fn(&Document, usize) -> T) -> Result<Option<T>, ErrorCode> {
        let asked: lsp::TextDocumentPositionParams = read(params)?;
        let document = self.document(&asked.text_document.uri);
        Ok(document.map(|each| answer(each, document::byte_at(&each.source.text, asked.position))))
    }

    fn document(&self, uri: &Uri) -> Option<&Document> {
        self.documents.get(uri.as_str())
    }

    fn reply(&mut self, id: RequestId, result: impl Serialize) {
        self.outbox.push(Response::new_ok(id, result).into());
    }

    fn refuse(&mut self, id: RequestId, code: ErrorCode) {
        self.outbox.push(Response::new_err(id, code as i32, format!("{code:?}")).into());
    }

    fn notify<N: notification::Notification>(&mut self, params: N::Params) {
        self.outbox.push(Notification::new(N::METHOD.into(), params).into());
    }
}

fn read<T: DeserializeOwned>(params: Value) -> Result<T, ErrorCode> {
    serde_json::from_value(params).map_err(|_| ErrorCode::InvalidParams)
}

fn introduction() -> lsp::InitializeResult {
    let capabilities = lsp::ServerCapabilities {
        position_encoding: Some(lsp::PositionEncodingKind::UTF16),
        text_document_sync: Some(lsp::TextDocumentSyncKind::FULL.into()),
        completion_provider: Some(lsp::CompletionOptions::default()),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        code_action_provider: Some(true.into()),
        semantic_tokens_provider: Some(tokens::options().into()),
        inlay_hint_provider: Some(OneOf::Left(true)),
        ..lsp::ServerCapabilities::default()
    };
    let version = Some(env!("CARGO_PKG_VERSION").into());
    lsp::InitializeResult {
        capabilities,
        server_info: Some(lsp::ServerInfo { name: "numgame".into(), version }),
    }
}
