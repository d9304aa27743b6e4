#include "core/check/rules/LostSubject.h"
#include "core/check/measures/SubjectInFrame.h"

namespace railwright {

std::vector<Finding> findLost(const CheckContext& context, SubjectJudge judge) {
    // A subject that shows for less than this many seconds, as between slats, still counts as lost.
    constexpr double shortestSight = 0.1;
    const double gap = std::max(shortestSight, 1 / context.take.fps);
    std::vector<Finding> all;
    for (const auto& subject : context.watchedSubjects()) {
        const std::vector<Finding> findings = faultySpans(context, gap, [&](std::size_t index) {
            const runtime::Frame& frame = context.frames[index];
            if (!context.watches(index, *subject) || context.hasFaded(index, *subject) ||
                isFirstPerson(frame.position, subject->poseAt(frame.time)))
                return std::optional<Finding>();
            std::optional<Finding> moment = judge(context, index, *subject);
            if (moment) {
                moment->start = moment->end = moment->worstAt = frame.time;
                moment->subject = subject->source->name;
            }
            return moment;
        });
        std::ranges::copy_if(findings, std::back_inserter(all), [&](const Finding& finding) {
            const double lasts = finding.end - finding.start + 1 / context.take.fps;
            const auto isCut = [&](std::size_t index) {
                if (index == context.frames.size())
                    return context.frames.back().time > context.take.duration - 1e-5;
                return context.frames[index].time == 0 || context.frames[index].cut;
            };
            return lasts > context.limits.grace + 1e-9 ||
                   (isCut(context.indexAt(finding.start)) && isCut(context.indexAt(finding.end) + 1));
        });
    }
    return all;
}

} // namespace railwright
