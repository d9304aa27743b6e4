#include "core/bake/cast/Moves.h"

#include <numeric>

namespace railwright {

namespace {

/// Whether two places are the same to the eye. The floor decides the height of a grounded subject.
bool isSamePlace(Vec3 one, Vec3 other, const Subject& played) {
    const double slack = played.height / 200;
    return length(across(other - one, worldUp)) <= slack &&
           std::abs(other.y - one.y) <= (played.grounded ? played.height / 2 : slack);
}

/// Whether a subject would be seen to pop from one mark to another.
bool isJump(runtime::Mark from, runtime::Mark to, const Subject& played) {
    return !isSamePlace(from.position, to.position, played) || std::abs(std::remainder(to.yaw - from.yaw, 360)) > 0.5;
}

/// When each move really begins. A turn on the spot waits for a walk to end, and so does a walk that turns to set off
/// from that end. Neither waits past a later move that does not wait.
std::vector<double> startsOfMoves(const std::vector<SubjectMove>& moves, const List<BuiltRail>& rails,
                                  const Subject& played) {
    const auto placeOn = [](const BuiltRail& rail, double time) {
        return positionAt(rail.tables, placeAtTime(rail.tables, time));
    };
    std::vector<double> starts;
    Shared<BuiltRail> walk; // The latest, while the subject is on it or at its end.
    double free = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const SubjectMove& move = moves[index];
        const Shared<BuiltRail>& rail = rails[index];
        const bool joins = walk && rail && move.turn > 0 &&
                           isSamePlace(placeOn(*walk, walk->tables.duration), placeOn(*rail, 0), played);
        starts.push_back(walk && (move.onlyTurns() || joins) ? std::max(move.time, free) : move.time);
        walk = move.onlyTurns() ? walk : (rail && !rail->tables.closed ? rail : nullptr);
        free = starts.back() + (rail ? rail->tables.duration : 0);
    }
    for (std::size_t index = starts.size() - 1; index > 0; --index)
        starts[index - 1] = std::min(starts[index - 1], starts[index]);
    return starts;
}

/// Puts a blocking's last move where the one before it ends, facing `other` if there is one.
void turnOnTheSpot(Blocking& blocking, const Shared<BuiltSubject>& other) {
    runtime::Move& move = blocking.moves.back();
    move.mark = blocking.markOf(blocking.moves.size() - 2, move.time);
    if (other) {
        const Vec3 way = other->blocking->plannedAt(move.time + move.turnSeconds).position - move.mark.position;
        move.mark.yaw = yawOf(unit(across(way, worldUp), heading(move.mark.yaw)));
    }
}

} // namespace

std::vector<std::size_t> orderOfMoves(const Subject& played) {
    std::vector<std::size_t> order(played.node.empty() ? played.moves.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return played.moves[index].time; });
    return order;
}

std::vector<SubjectMove> movesOf(const Subject& played) {
    std::vector<SubjectMove> moves{{0, played.node.empty() ? played.rail : "", played.position, played.yaw}};
    for (const std::size_t index : orderOfMoves(played))
        moves.push_back(played.moves[index]);
    return moves;
}

void layOutMoves(Blocking& blocking, const Subject& played, const Company* company) {
    const std::vector<SubjectMove> moves = movesOf(played);
    const std::vector<double> starts = startsOfMoves(moves, blocking.rails, played);
    blocking.moves.clear();
    blocking.jumps = {0};
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const SubjectMove& source = moves[index];
        const Shared<BuiltRail>& rail = blocking.rails[index];
        blocking.moves.push_back({starts[index],
                                  {source.position, source.yaw},
                                  source.rail,
                                  played.facing == Facing::Keys,
                                  rail ? steepSpansOf(rail->tables) : std::vector<runtime::SteepSpan>(),
                                  source.turn});
        if (index == 0)
            continue;
        if (source.onlyTurns())
            turnOnTheSpot(blocking, company != nullptr ? company->named(source.faces) : nullptr);
        runtime::Move& move = blocking.moves.back();
        const runtime::Mark from = blocking.markOf(index - 1, move.time);
        if (move.turnSeconds > 0)
            move.turnDegrees = std::remainder(from.yaw - blocking.markOf(index, move.time).yaw, 360);
        blocking.jumps.push_back(blocking.jumps.back() +
                                 (isJump(from, blocking.markOf(index, move.time), played) ? 1 : 0));
    }
}

} // namespace railwright
