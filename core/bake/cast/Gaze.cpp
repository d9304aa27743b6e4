#include "core/bake/cast/Gaze.h"

namespace railwright {

namespace {

constexpr double secondsToTurnHead = 0.5;

/// From a second of the screen on, whom a subject looks at. Null means straight ahead.
struct Glance {
    double time = 0;
    Shared<BuiltSubject> target;
};

/// The nearest other speaker before a cue, or else after it.
Shared<BuiltSubject> addresseeOf(const Company& company, std::size_t cue) {
    constexpr std::size_t cuesInExchange = 8;
    for (std::size_t apart = 1; apart <= cuesInExchange; ++apart)
        for (const std::size_t other : {cue - apart, cue + apart})
            if (other < company.cues.size() && company.cues[other].subject != company.cues[cue].subject)
                return company.named(company.cues[other].subject);
    return nullptr;
}

std::vector<Glance> glancesOf(const BuiltSubject& subject, const Company& company) {
    constexpr double secondsToLinger = 2;
    std::vector<Glance> glances;
    double time = 0;
    for (std::size_t index = 0; index < company.cues.size(); time += company.cues[index++].slot()) {
        const Cue& cue = company.cues[index];
        if (!cue.isSpoken())
            continue;
        if (!glances.empty() && glances.back().time > time)
            glances.pop_back();
        glances.push_back(
            {time, cue.subject == subject.source->name ? addresseeOf(company, index) : company.named(cue.subject)});
        glances.push_back({time + cue.length() + secondsToLinger, nullptr});
    }
    return glances;
}

/// How far a neck turns towards someone. It gives up on those who are behind the back or far away.
Angles neckTowards(const Blocking& own, double eyeHeight, const BuiltSubject& other, double world) {
    constexpr double widestYaw = 55;
    constexpr double widestPitch = 20;
    constexpr Range behind{120, 175};    // Degrees from straight ahead.
    constexpr Range outOfEarshot{8, 12}; // The listener's heights.
    const runtime::Mark mark = own.markAt(world);
    const Vec3 way =
        other.blocking->markAt(world).position - mark.position + worldUp * (other.source->aimHeight - eyeHeight);
    const double yaw = std::remainder(yawOf(unit(way, heading(mark.yaw))) - mark.yaw, 360);
    const auto before = [](Range range, double value) {
        return std::clamp((range.most - value) / (range.most - range.least), 0.0, 1.0);
    };
    const double share = before(behind, std::abs(yaw)) * before(outOfEarshot, length(way) / own.height);
    return {share * std::clamp(yaw, -widestYaw, widestYaw),
            share * std::clamp(pitchOf(unit(way, heading(0))), -widestPitch, widestPitch), 0};
}

} // namespace

bool listens(const BuiltSubject& subject, const Company& company) {
    return subject.source->turnsHead && subject.character && subject.character->head &&
           std::ranges::any_of(company.cues, &Cue::isSpoken);
}

Instance withGaze(const BuiltSubject& subject, const Company& company) {
    const auto neckAt = [glances = glancesOf(subject, company), own = subject.blocking, clock = company.clock,
                         eyeHeight = subject.source->aimHeight](double time) {
        // Each glance that is under way is blended over the last one that is complete.
        auto glance = std::ranges::upper_bound(glances, time - secondsToTurnHead, {}, &Glance::time);
        Angles neck;
        for (glance -= glance == glances.begin() ? 0 : 1; glance != glances.end() && glance->time < time; ++glance) {
            const Angles wanted =
                glance->target ? neckTowards(*own, eyeHeight, *glance->target, clock.worldAt(time)) : Angles();
            const double share =
                eased(std::min((time - glance->time) / secondsToTurnHead, 1.0), runtime::BlendCurve::InOut);
            neck = {std::lerp(neck.yaw, wanted.yaw, share), std::lerp(neck.pitch, wanted.pitch, share), 0};
        }
        return runtime::rotationOf(neck);
    };
    Instance body = subject.body;
    AnimatedAsset animated = *body.animated;
    animated.animation = [neckAt, clips = animated.animation, model = subject.character->placement.rotation,
                          head = subject.character->head.value_or(0)](double time) {
        ClipMix mix = clips(time);
        mix.turn = {head, inverse(model) * neckAt(time) * model};
        return mix;
    };
    body.animated = share(std::move(animated));
    return body;
}

} // namespace railwright
