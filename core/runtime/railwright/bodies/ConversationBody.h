#pragma once

#include "Mount.h"

namespace railwright::runtime::bodies {

/// A camera that cuts between the people in a conversation. Until it is told of one, it films its subject as if someone
/// stood before it.
struct ConversationBody {
    static constexpr BodyTraits traits{
        "conversation",
        "films whoever the game says is talking",
        {BodyTrait::HasMemory, BodyTrait::AimsItself, BodyTrait::OwnsAim, BodyTrait::Converses}};

    struct State {
        Conversation conversation;
    };

    [[nodiscard]] static ShotStyle lensesOf(const Body& settings, const Lens& lens, double aspect) {
        constexpr double margin = 0.05;
        const double fov = fovOf(lens.fov, lens.fovAxis, aspect).vertical;
        const double widest = std::max(fovOf(lens.widestFov, lens.fovAxis, aspect).vertical, fov);
        return {fov, widest, 1.2 - 0.4 * settings.closeness, aspect,
                lens.nearPlane * std::hypot(1.0, halfSpanOf(widest), halfSpanOf(widest) * aspect) + margin};
    }

    [[nodiscard]] static Talk talkOf(const RigInput& input) {
        Talk talk = input.talk != nullptr ? *input.talk : Talk();
        talk.world = input.world;
        if (talk.party.size == 0)
            talk.party.add(Figure::standing(input.subject.position, input.subject.yaw, input.subject.height));
        if (talk.party.size == 1) {
            Figure facing = talk.party[0];
            facing.move(heading(facing.yaw) * facing.height);
            facing.yaw += 180;
            talk.party.add(facing);
            talk.speaker = 0;
            talk.shot = talk.shot.value_or(ShotSize::Medium);
        }
        return talk;
    }

    [[nodiscard]] static Mount step(const Body& settings, State& state, const BodyInput& input) {
        const ConversationFrame& shot =
            state.conversation.step(talkOf(input.frame), {settings.pace, settings.closeness, settings.stillness},
                                    lensesOf(settings, input.lens, input.frame.aspect), input.seconds, input.started);
        Mount mount = levelMount(shot.position, shot.yaw);
        mount.pitch = shot.pitch;
        mount.shot = &shot;
        return mount;
    }
};

} // namespace railwright::runtime::bodies
