using System;

namespace Railwright {

/// Those who take part in a conversation.
sealed class Party {
    public const int Most = 4;

    readonly Figure[] figures = new Figure[Most];

    public int Count { get; private set; }
    public Figure this[int member] => figures[member];

    public void Clear() { Count = 0; }
    public void Add(Figure figure) { figures[Count++] = figure; }
    public void Move(int member, Vec3 by) { figures[member].Move(by); }

    public void CopyFrom(Party other) {
        Array.Copy(other.figures, figures, Most);
        Count = other.Count;
    }
}

/// What a conversation camera is told for one frame.
struct Talk {
    public Party party;
    /// An index into the party.
    public int? speaker;
    /// The shot that has been asked for on this line.
    public ShotSize? shot;
    /// When this changes, the camera starts afresh with a cut.
    public int number;
    /// Whether the camera must only hold still, as it is blended from.
    public bool over;
    /// Where the picture was taken from before the conversation.
    public Vec3? eyeBefore;
}

}
