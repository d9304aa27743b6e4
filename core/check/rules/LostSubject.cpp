#include "core/check/rules/LostSubject.h"
#include "core/base/Parallel.h"
#include "core/check/measures/SubjectInFrame.h"

namespace railwright {

std::vector<Finding> findLost(const CheckContext& context, SubjectJudge judge) {
    // A subject that shows for less than this many seconds, as between slats, still counts as lost.
    constexpr double shortestSight = 0.1;
    std::vector<Finding> all;
    for (const auto& subject : context.watchedSubjects()) {
        constexpr std::size_t framesInBatch = 256;
        std::vector<std::vector<Finding>> batches(context.frames.size() / framesInBatch + 1);
        const double gap = std::max(shortestSight, 1 / context.take.fps);
        forBatchesInParallel(context.frames.size(), framesInBatch, [&](std::size_t first, std::size_t end) {
            context.progress.throwIfCancelled();
            for (std::size_t index = first; index < end; ++index) {
                const runtime::Frame& frame = context.frames[index];
                if (!context.watches(index, *subject) || isFirstPerson(frame.position, subject->poseAt(frame.time)))
                    continue;
                if (std::optional<Finding> moment = judge(context, index, *subject)) {
                    moment->start = moment->end = moment->worstAt = frame.time;
                    moment->subject = subject->source->name;
                    addOrMerge(batches[first / framesInBatch], *moment, gap);
                }
            }
        });
        std::vector<Finding> findings;
        for (const std::vector<Finding>& batch : batches)
            for (const Finding& finding : batch)
                addOrMerge(findings, finding, gap);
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
