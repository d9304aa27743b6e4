using System.Collections.Generic;

namespace Railwright {

/// What the game has told all its cameras about the present frame, in the project's space.
sealed class GameInput {
    public readonly GameSpace space;
    public readonly ProjectWorld world;
    public readonly Dictionary<string, double> parameters = new Dictionary<string, double>();
    public double time, seconds, aspect;
    /// How far the player has turned the view, leftwards and upwards.
    public double lookYaw, lookPitch;
    /// The player's options.
    public double shakeScale = 1, fovOffset;
    /// The point that an orbit is locked on to.
    public Vec3? lockedOn;

    public GameInput(ExportData data) {
        space = new GameSpace(data.space);
        world = new ProjectWorld(space);
        aspect = data.aspect;
    }

    public double Parameter(string name) {
        double value;
        parameters.TryGetValue(name, out value);
        return value;
    }
}

}
