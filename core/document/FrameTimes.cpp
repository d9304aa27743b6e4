#include "core/document/FrameTimes.h"

#include "core/document/Access.h"
#include "core/document/Field.h"

#include <map>
#include <set>
#include <span>

namespace railwright {

namespace {

/// Returns the frames that two points or keys with different times are on. Those times are kept, because they are how
/// people write a jump.
template <class Owner>
std::set<double> framesWithJumps(std::span<Owner> owners, double fps) {
    std::set<double> frames;
    if constexpr (std::same_as<Owner, Point> || std::same_as<Owner, CameraKey>) {
        std::map<double, double> timeOnFrame;
        for (const Owner& owner : owners)
            if (const std::optional<double> time = owner.time)
                if (const double frame = std::round(*time * fps);
                    std::abs(frame / fps - *time) <= frameTolerance &&
                    timeOnFrame.emplace(frame, *time).first->second != *time)
                    frames.insert(frame);
    }
    return frames;
}

/// Makes the times of a thing and of its parts exact. Returns whether any has changed.
template <class Owner>
bool makeTimesExact(std::span<Owner> owners, double fps) {
    bool changed = false;
    const std::set<double> jumps = framesWithJumps(owners, fps);
    for (const FieldOf<Owner>& field : fieldsOf<Owner>()) {
        for (Owner& owner : field.unit == "s" && !field.derived ? owners : std::span<Owner>()) {
            const Value value = field.get(owner);
            const auto* seconds = std::get_if<double>(&value);
            if (const double exact = seconds != nullptr ? exactIfOnFrame(*seconds, fps) : 0;
                seconds != nullptr && exact != *seconds && exact <= field.range.most && exact >= field.range.least &&
                !jumps.contains(std::round(exact * fps))) {
                field.set(owner, exact);
                changed = true;
            }
        }
    }
    for (Owner& owner : owners)
        forEachPartList(owner, [&](auto& parts) { changed = makeTimesExact(std::span(parts), fps) || changed; });
    return changed;
}

/// Shots whose own lengths are no whole numbers of frames can still add up to a cut that is on a frame.
bool makeCutsExact(Sequence& sequence, double fps) {
    bool changed = false;
    double start = 0;
    for (Shot& shot : sequence.shots) {
        const double end = exactIfOnFrame(start + shot.duration, fps);
        if (end != start + shot.duration && end - start >= fieldOf<Shot>("duration")->range.least) {
            shot.duration = end - start;
            changed = true;
        }
        if (shot.blend > shot.duration && shot.blend <= shot.duration + mostOverlap) {
            shot.blend = shot.duration;
            changed = true;
        }
        start += shot.duration;
    }
    return changed;
}

} // namespace

double exactIfOnFrame(double seconds, double fps) {
    constexpr double negligible = 1e-10; // Every player allows for more than this.
    const double frame = std::round(seconds * fps) / fps;
    const double gap = std::abs(frame - seconds);
    return gap > negligible && gap <= frameTolerance ? frame : seconds;
}

Project withExactFrameTimes(Project project, const Project& exact) {
    const double fps = project.settings->fps;
    forEachList(project, [&]<class T>(List<T>& list) {
        for (Shared<T>& thing : list) {
            if (fps == exact.settings->fps && find(listOf<T>(exact), thing->id) == thing)
                continue;
            T copy = *thing;
            bool changed = makeTimesExact(std::span(&copy, 1), fps);
            if constexpr (T::kind == Kind::Sequence)
                changed = makeCutsExact(copy, fps) || changed;
            if (changed)
                thing = share(std::move(copy));
        }
    });
    return project;
}

} // namespace railwright
