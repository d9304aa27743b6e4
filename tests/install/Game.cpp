#include <railwright/Rig.h>

/// Succeeds if a follow camera sits 5 m behind a subject that faces -Z, and 2.5 m up.
int main() {
    using namespace railwright::runtime;
    Rig rig;
    rig.body.type = BodyType::Follow;
    RigState state;
    return distance(step(rig, state, RigInput(), 0).position, {0, 2.5, 5}) < 1e-9 ? 0 : 1;
}
