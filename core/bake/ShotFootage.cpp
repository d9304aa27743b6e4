#include "core/bake/ShotFootage.h"

#include "core/bake/Compile.h"

namespace railwright {

ShotFootage::ShotFootage(const Program& program, Id sequence, std::size_t shot, double handles)
    : m_sequence(program.takeOf(sequence)) {
    const Shared<Sequence> source = find(program.project.sequences, sequence);
    const std::vector<double> starts = source->starts();
    m_shot = source->shots[shot];
    m_start = starts[shot];
    const bool blendsIn = shot > 0 && m_shot.blend > 0;
    const bool blendsOut = shot + 1 < source->shots.size() && source->shots[shot + 1].blend > 0;
    m_asCut = {starts[blendsIn ? shot - 1 : shot], starts[blendsOut ? shot + 2 : shot + 1]};

    Project alone = program.project;
    update(alone.sequences, sequence, [&](Sequence& changed) {
        changed.shots = {{m_shot.camera, starts[shot + 1] + handles, m_shot.start - m_start}};
    });
    const Program uncut = recompile(alone, program);
    uncut.require({Kind::Sequence, sequence});
    m_camera = uncut.takeOf(sequence);
}

BakedFrame ShotFootage::at(double time) const {
    if (time + frameTolerance >= m_asCut.least && time + frameTolerance < m_asCut.most)
        return {m_sequence->at(time), m_sequence->notesAt(time)};
    BakedFrame baked{m_camera->at(time), m_camera->notesAt(time)};
    baked.frame.black = m_shot.blackAt(time - m_start);
    return baked;
}

} // namespace railwright
