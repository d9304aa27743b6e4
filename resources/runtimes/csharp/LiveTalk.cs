using System;
using System.Linq;

namespace Railwright {

/// What a game has said about its conversation.
sealed class LiveTalk {
    readonly Party party = new Party();
    CameraSource camera;
    LiveSubject[] members = {};
    /// More than any number that an earlier conversation had.
    int earlier;
    /// With no party.
    Talk said;

    /// The camera of the conversation that is going on, or null.
    public CameraSource Camera => said.over ? null : camera;

    public bool IsGoingOn(CameraSource source, LiveSubject[] subjects) {
        return Camera == source && subjects.SequenceEqual(members);
    }

    /// Whether the latest conversation's camera is live, or is still being blended from.
    public bool IsOnScreen(BlendStack stack) => camera != null && stack != null && stack.Shows(camera);

    /// `eye` is where the picture is taken from.
    public void Begin(CameraSource source, LiveSubject[] subjects, Vec3 eye) {
        earlier += members.Sum(member => member.teleports) + 1;
        camera = source;
        members = subjects;
        said = new Talk { eyeBefore = eye };
    }

    public void End() { said.over = true; }

    /// A null speaker is nobody. Returns false if there is no conversation, or the speaker is not in it.
    public bool Speak(LiveSubject speaker, ShotSize? shot) {
        int index = Array.IndexOf(members, speaker);
        if (Camera == null || (speaker != null && index < 0))
            return false;
        said.speaker = index >= 0 ? index : (int?)null;
        said.shot = shot;
        return true;
    }

    /// Returns the conversation as it is now. With none going on or being blended from, the player is alone in it.
    public Talk Now(LiveSubject player, BlendStack stack) {
        bool stands = Camera != null || (IsOnScreen(stack) && stack.Live != camera);
        Talk talk = stands ? said : new Talk();
        talk.number = 2 * earlier + (stands ? 1 : 0);
        talk.party = party;
        party.Clear();
        for (int i = 0; i < (stands ? members.Length : 1); i++) {
            LiveSubject member = stands ? members[i] : player;
            party.Add(member.Figure);
            talk.number += 2 * member.teleports;
        }
        return talk;
    }
}

}
