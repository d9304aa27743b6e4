#include "core/review/Appraisal.h"
#include "core/base/Words.h"

#include <fmt/format.h>

namespace railwright {

namespace {

using Harms = std::array<double, ruleNames.size()>;

Harms harmsIn(const Report& report, Id take, double fps) {
    Harms harms{};
    for (const Finding& finding : report.findings)
        if (finding.take == take && !finding.waived())
            harms.at(static_cast<std::size_t>(finding.rule)) += harmOf(finding, fps);
    return harms;
}

double total(const Harms& harms, bool errors) {
    double sum = 0;
    for (std::size_t rule = 0; rule < harms.size(); ++rule)
        sum += ruleNames.at(rule).error == errors ? harms.at(rule) : 0;
    return sum;
}

} // namespace

double harmOf(const Finding& finding, double fps) {
    return (finding.end - finding.start + 1 / fps) * (finding.isError() ? 1 : 1 + finding.gravity);
}

bool isWorse(const Report& after, const Report& before, Id take, double fps) {
    const Harms now = harmsIn(after, take, fps);
    const Harms was = harmsIn(before, take, fps);
    const auto grew = [&](double to, double from) { return to > (from > 0 ? from + 1 / fps : 0); };
    for (std::size_t rule = 0; rule < now.size(); ++rule)
        if (ruleNames.at(rule).error && now.at(rule) > 0 && was.at(rule) == 0)
            return true;
    constexpr auto clipping = static_cast<std::size_t>(Rule::Clipping);
    return grew(now[clipping], was[clipping]) || grew(total(now, true), total(was, true)) ||
           (total(now, true) >= total(was, true) && grew(total(now, false), total(was, false)));
}

Displacement displacementOf(const BuiltRail& after, const BuiltRail& before, const Program& program,
                            const RepairScale& scale) {
    const Obstacles& world = *program.obstacles;
    const double clearance = program.project.settings->check.clearance;
    const auto hasFloor = [&](Vec3 place) { return world.cast({place, -worldUp}).has_value(); };
    const auto samples = static_cast<int>(std::clamp(after.tables.length / (0.05 * scale.tolerance), 1.0, 20'000.0));
    Displacement moved;
    for (int sample = 0; sample <= samples; ++sample) {
        const Vec3 place = after.positionAtDistance(after.tables.length * sample / samples);
        const Vec3 home = positionAt(before.tables, nearestPlace(before.tables, place));
        moved.furthest = std::max(moved.furthest, distance(place, home));
        if (distance(place, home) <= 0.002 * scale.tolerance)
            continue;
        if (const double room = world.clearanceAt(place, clearance); room < clearance) {
            moved.leastRoom = std::min(moved.leastRoom, room);
            moved.roomLost = std::max(moved.roomLost, world.clearanceAt(home, clearance) - room);
        }
        if (const double drop = home.y - place.y; drop > scale.clearance && !moved.underFloor)
            moved.underFloor = world.cast({place, worldUp, 0, drop}) && !hasFloor(place) && hasFloor(home) &&
                               !world.encloses(home, 2.5 * scale.search);
    }
    return moved;
}

std::string describeChange(const BuiltRail& after, const BuiltRail& before, const Program& program) {
    const RepairScale scale(program, before);
    const Displacement moved = displacementOf(after, before, program, scale);
    const int decimals = 2 - static_cast<int>(std::min(std::round(std::log10(scale.tolerance)), 0.0));
    const auto beats = [](const BuiltRail& rail) {
        return std::ranges::count_if(rail.source->points, [](const Point& point) { return point.time.has_value(); });
    };
    std::vector<std::string> parts;
    if (moved.furthest >= 0.005 * scale.tolerance)
        parts.push_back(fmt::format("moved by up to {:.{}f} m", moved.furthest, decimals));
    if (const std::size_t added = after.source->points.size() - before.source->points.size(); added > 0)
        parts.push_back(counted(added, "point") + " added");
    if (const auto timed = static_cast<std::size_t>(beats(after) - beats(before)); timed > 0)
        parts.push_back(counted(timed, "point") + " timed");
    if (after.source->ease != before.source->ease)
        parts.emplace_back("eased");
    if (moved.leastRoom < program.project.settings->check.clearance - 0.005 * scale.tolerance)
        parts.push_back(fmt::format("only {:.{}f} m clear at its tightest", moved.leastRoom, decimals));
    return fmt::format("Rail \"{}\": {}; {:.{}f} m long, from {:.{}f}.", after.source->name, joined(parts, ", "),
                       after.tables.length, decimals - 1, before.tables.length, decimals - 1);
}

} // namespace railwright
