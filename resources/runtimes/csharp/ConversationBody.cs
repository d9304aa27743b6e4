using System;
using static Railwright.Maths;
using static Railwright.Vec3;

namespace Railwright {

/// A camera that cuts between the people in a conversation. Until it is told of one, it films its subject as if someone
/// stood before it.
sealed class ConversationBody : CameraBody {
    readonly Conversation conversation = new Conversation();
    /// Someone who is alone, and the one who is imagined to stand before them.
    readonly Party pair = new Party();

    public override void Restart() { conversation.Restart(); }

    public override Mount Step(BodyInput input) {
        ConversationFrame shot =
            conversation.Step(TalkOf(input), input.rig.body, LensesOf(input), input.game.world, input.seconds);
        Mount mount = Mount.Level(shot.position, shot.yaw);
        mount.pitch = shot.pitch;
        mount.shot = shot;
        return mount;
    }

    static ShotStyle LensesOf(BodyInput input) {
        const double margin = 0.05;
        LensSettings lens = input.rig.lens;
        double fov = LensNow.Vertical(input, lens.fov), widest = Math.Max(LensNow.Vertical(input, lens.widestFov), fov);
        return new ShotStyle {
            fov = fov,
            widestFov = widest,
            looseness = 1.2 - 0.4 * input.rig.body.closeness,
            aspect = input.Aspect,
            clearance = lens.near * new Vec3(1, Spread(widest), Spread(widest) * input.Aspect).Length + margin,
        };
    }

    Talk TalkOf(BodyInput input) {
        Talk talk = input.talk;
        if (talk.party?.Count > 1)
            return talk;
        SubjectPose own = input.subject;
        Figure figure = talk.party != null ? talk.party[0] : new Figure(own.feet, own.yaw, own.height, Head.Adult);
        pair.Clear();
        pair.Add(figure);
        figure.Move(Heading(figure.yaw) * figure.height);
        figure.yaw += 180;
        pair.Add(figure);
        talk.party = pair;
        talk.speaker = 0;
        talk.shot = talk.shot ?? ShotSize.Medium;
        return talk;
    }
}

}
