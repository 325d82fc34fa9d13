//! A scene that waits for its players to say what they do, and then for the GM to go on.

use serde::{Deserialize, Serialize};

use super::{Campaign, Character, Id, Member, Prompt, Question, Scene, scene::Opening};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PostRequest {
    #[serde(default, skip_serializing_if = "Id::is_common")]
    pub scene: Id<Scene>,
    /// The GM who asked.
    pub by: Id<Member>,
    /// Those who were asked, and have not answered.
    pub silent: Vec<Id<Character>>,
    /// The wait for the GM, once nobody else is awaited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answered: Option<Opening>,
}

impl Prompt {
    pub fn post_request(&self) -> Option<&PostRequest> {
        if let Question::Posts(request) = &self.question { Some(request) } else { None }
    }
}

impl Campaign {
    /// Finds this scene's request. It has one at most.
    pub fn post_request(&self) -> Option<(Id<Prompt>, &PostRequest)> {
        self.prompts_here().find_map(|prompt| Some((prompt.id, prompt.post_request()?)))
    }

    pub(super) fn post_request_mut(&mut self) -> Option<&mut PostRequest> {
        let (id, _) = self.post_request()?;
        match &mut self.prompts.get_mut(id)?.question {
            Question::Posts(request) => Some(request),
            _ => None,
        }
    }

    pub(super) fn drop_post_request(&mut self) {
        if let Some((id, _)) = self.post_request() {
            self.prompts.take(id);
        }
    }

    /// Returns the wait for the GM to go on, if this scene's request has been answered.
    pub(super) fn answered_request(&self) -> Option<Opening> {
        self.post_request()?.1.answered
    }

    /// Lists the characters whose post this scene waits for. Nobody waits for those who are away.
    pub fn awaited_posters(&self) -> impl Iterator<Item = &Character> {
        let silent = self.post_request().map_or(&[][..], |(_, request)| &request.silent);
        self.party().filter(|it| silent.contains(&it.id()) && !self.is_unattended(it))
    }

    pub fn awaits_post_from(&self, member: Id<Member>) -> bool {
        self.awaited_posters().any(|character| self.plays(member, character))
    }

    /// Returns the GM whom this scene's story waits for. The first choice is whoever asked, and then the
    /// head GM; one who is away gives way to their deputy, and then to any other GM.
    pub fn gm_to_call(&self) -> Option<&Member> {
        let gm = |id: Option<Id<Member>>| self.members.get(id?).filter(|member| member.is_gm());
        let usual = gm(self.post_request().map(|(_, request)| request.by)).or(gm(self.gm()))?;
        let deputy = gm(usual.away.as_ref().and_then(|away| away.deputy));
        let mut choices =
            [Some(usual), deputy, gm(self.gm())].into_iter().flatten().chain(self.members.iter());
        choices.find(|member| member.is_gm() && member.away.is_none()).or(Some(usual))
    }
}
