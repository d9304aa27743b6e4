#include "core/document/Walks.h"

#include "core/document/Access.h"
#include "core/document/Checksum.h"

#include <map>

namespace railwright {

namespace {

/// Where a subject stands once it is on a mark or at the end of a rail. Returns nothing if the rail has no such end.
std::optional<Vec3> placeAfter(const Project& project, const std::string& rail, Vec3 mark) {
    if (rail.empty())
        return mark;
    const Shared<Rail> walked = find(project.rails, rail);
    if (!walked || walked->points.empty() || walked->closed || walked->guided())
        return std::nullopt;
    return walked->points.back().position;
}

/// For each rail that a subject turns to walk, where the subject stands just before.
std::map<std::string, Vec3> setOffPlacesOf(const Project& project, const Subject& subject) {
    std::vector<SubjectMove> moves = subject.moves;
    std::ranges::stable_sort(moves, {}, &SubjectMove::time);
    std::map<std::string, Vec3> places;
    std::optional<Vec3> place = placeAfter(project, subject.rail, subject.position);
    for (const SubjectMove& move : moves) {
        if (place && move.turn > 0 && !move.rail.empty())
            places.emplace(move.rail, *place);
        place = move.onlyTurns() ? place : placeAfter(project, move.rail, move.position);
    }
    return places;
}

} // namespace

Rail walkLasting(const Rail& rail, double seconds) {
    if (std::ranges::any_of(rail.points, [](const Point& point) { return point.time || point.hold > 0; }))
        return rail;
    Rail retimed = rail;
    retimed.duration = std::max(seconds, 1.1 * (rail.easeIn + rail.easeOut));
    return stillAsSolved(retimed, rail);
}

Project withWalksJoined(Project edited, const Project& before) {
    for (const Shared<Subject>& subject : edited.subjects) {
        const Shared<Subject> was = subject->moves.empty() ? nullptr : find(before.subjects, subject->id);
        if (!was)
            continue;
        const std::map<std::string, Vec3> earlier = setOffPlacesOf(before, *was);
        for (const auto& [name, place] : setOffPlacesOf(edited, *subject)) {
            const auto from = earlier.find(name);
            const Shared<Rail> rail = find(edited.rails, name);
            if (from == earlier.end() || from->second == place || !rail || rail->locked || rail->points.empty() ||
                length(across(rail->points.front().position - from->second, worldUp)) > subject->height / 200)
                continue;
            update(edited.rails, rail->id, [&, to = place](Rail& changed) {
                changed.points.front().position = to;
                changed = stillAsSolved(changed, *rail);
            });
        }
    }
    return edited;
}

} // namespace railwright
