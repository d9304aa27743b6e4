#include "core/review/Ride.h"

#include "core/rail/Channels.h"

namespace railwright {

namespace {

std::string excuseFor(const Program& program, Screening::Showing showing, Rule rule) {
    const Camera& camera = *showing.camera->source;
    const bool timing = rule == Rule::TurnRate || rule == Rule::Jerk;
    if (!timing && rule != Rule::Clipping && rule != Rule::SubjectHidden)
        return "it comes of the aim, the lens or the cut, and repair changes only rails";
    if (showing.outgoing != nullptr)
        return "it is in a blend, which has no rail";
    if (!camera.ridesRail())
        return fmt::format("\"{}\" rides no rail", camera.name);
    if (timing && camera.body.type == BodyType::Dolly)
        return fmt::format("\"{}\" is a dolly, whose timing is its subject's", camera.name);
    if (timing && camera.collides())
        return fmt::format("\"{}\" collides, and so does not keep to its rail", camera.name);
    if (showing.camera->rail->source->locked)
        return fmt::format("the rail \"{}\" is locked", camera.rail);
    for (const auto& subject : program.subjects)
        if (subject->rail == showing.camera->rail)
            return fmt::format(R"("{}" walks the rail "{}" too, and would be moved)", subject->source->name,
                               camera.rail);
    return {};
}

} // namespace

double metresIn(const Screening& screening, std::size_t frame) {
    const Screening::Showing showing = screening.showing(frame);
    const runtime::Rail& rail = showing.camera->rail->tables;
    const bool byTime = showing.camera->source->body.type == BodyType::Rail;
    return distanceAt(rail,
                      byTime ? placeAtTime(rail, showing.railTime) : nearestPlace(rail, screening.notes[frame].wanted));
}

std::vector<Ref> takesRiding(const Program& program, Id rail) {
    const auto rides = [&](const Shared<BuiltCamera>& camera) {
        return camera->rail && camera->rail->source->id == rail;
    };
    std::vector<Ref> takes;
    for (const auto& camera : program.cameras)
        if (camera->take && rides(camera))
            takes.push_back(refTo(*camera->source));
    for (const auto& sequence : program.sequences)
        if (sequence->take && std::ranges::any_of(sequence->cameras, rides))
            takes.push_back(refTo(*sequence->source));
    return takes;
}

Ride rideIn(const Screening& screening, const Finding& finding) {
    const std::size_t worst = screening.indexAt(finding.worstAt);
    const Screening::Showing showing = screening.showingIn(finding);
    if (std::string excuse = excuseFor(screening.program, showing, finding.rule); !excuse.empty())
        return {.excuse = std::move(excuse)};

    const runtime::Rail& rail = showing.camera->rail->tables;
    const double middle = metresIn(screening, worst);
    Ride ride{showing.camera, screening.frames[worst].time - showing.railTime, middle, middle};
    // Outwards from the worst frame, to a frame past each end of the finding or to the end of the shot.
    const auto spread = [&](std::size_t last, std::ptrdiff_t way) {
        double metres = middle;
        for (std::size_t frame = worst; frame != last;) {
            frame += static_cast<std::size_t>(way);
            if (screening.showing(frame).camera != showing.camera || screening.frames[way > 0 ? frame : frame + 1].cut)
                break;
            const double step = metresIn(screening, frame) - metres;
            metres += rail.closed && rail.length > 0 ? std::remainder(step, rail.length) : step;
            ride.from = std::min(ride.from, metres);
            ride.to = std::max(ride.to, metres);
        }
    };
    spread(screening.indexAt(finding.start - 0.5 / screening.take.fps), -1);
    spread(screening.indexAt(finding.end + 0.5 / screening.take.fps), 1);
    return ride;
}

bool isCue(const Point& point) {
    return point.hold > 0 ||
           std::ranges::any_of(channels, [&](const Channel& channel) { return (point.*channel.value).has_value(); });
}

Rail keepingTimes(Rail changed, const BuiltRail& before) {
    constexpr double unnoticed = 0.05;
    const double duration = std::floor(before.tables.duration * 1e9) / 1e9;
    BuiltRail after = buildRail(share(changed), &before);
    if (std::abs(after.tables.duration - before.tables.duration) > 1e-9) {
        changed.duration = duration;
        after = buildRail(share(changed), &after);
    }

    // No cue is ever added or taken away, so the two rails have them in the same order.
    const std::vector<Point>& points = before.source->points;
    std::vector<std::pair<std::size_t, double>> cues;
    auto was = points.begin();
    for (std::size_t index = 0; index < after.arrivals.size(); ++index) {
        if (!isCue(changed.points[index]))
            continue;
        was = std::find_if(was, points.end(), isCue);
        const double time = before.arrivals[static_cast<std::size_t>(was++ - points.begin())].time;
        if (!changed.points[index].time && !changed.isGuide(index) && time > 0 &&
            time + changed.points[index].hold < before.tables.duration - 1e-6)
            cues.emplace_back(index, time);
    }
    if (std::ranges::any_of(
            cues, [&](const auto& cue) { return std::abs(after.arrivals[cue.first].time - cue.second) > unnoticed; })) {
        for (const auto& [index, time] : cues)
            changed.points[index].time = tidy(time);
        changed.duration = changed.duration.value_or(duration);
    }
    return changed;
}

} // namespace railwright
