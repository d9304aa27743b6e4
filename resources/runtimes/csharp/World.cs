using System.Collections.Generic;
using static Railwright.Vec3;

namespace Railwright {

/// Where a sphere meets a surface.
public struct Contact {
    /// How far a sweep travelled, or how far away the surface is.
    public readonly double distance;
    /// The unit vector from the surface towards the sphere's centre.
    public readonly Vec3 normal;

    public Contact(double distance, Vec3 normal) {
        this.distance = distance;
        this.normal = normal;
    }
}

/// The geometry that cameras collide with. A game implements this with its own physics, in its own space, leaving out
/// the subject.
public abstract class World {
    /// Returns the first contact of a sphere that moves in a straight line. A radius of 0 is a ray. A surface that the
    /// sphere touches at the start stops the sphere only if it moves into that surface.
    public abstract Contact? Sweep(Vec3 from, Vec3 to, double radius);

    /// The nearest surface within `reach` of a point.
    public virtual Contact? Nearest(Vec3 point, double reach) => null;

    /// Whether a point is inside something solid. Where this has to be guessed from surfaces, only surfaces within
    /// `reach` (which may be infinite) count.
    public virtual bool Encloses(Vec3 point, double reach) => false;

    /// Adds to `found` each object that is seen on a line, for fading. Anything that tells an object from the others
    /// may stand for it, and may be added many times.
    public virtual void Occluders(Vec3 from, Vec3 to, List<object> found) {}

    /// The name of something that Occluders has added. It is asked for once, when the object begins to fade.
    public virtual string NameOf(object occluder) => occluder.ToString();
}

/// Wraps a game's world so that queries and their results are in the project's space.
sealed class ProjectWorld {
    readonly GameSpace space;

    public ProjectWorld(GameSpace space) { this.space = space; }

    public World Game { get; set; }
    /// Those who also block a sphere, or null. A line of sight passes through them, because it ends at a head.
    public Party Party { get; set; }

    public Contact? Sweep(Vec3 from, Vec3 to, double radius) {
        return Convert(Game.Sweep(space.PointOut(from), space.PointOut(to), radius * space.unit));
    }

    public bool Blocks(Vec3 from, Vec3 to, double radius) {
        for (int member = 0; Party != null && radius > 0 && member < Party.Count; member++)
            if (Party[member].Blocks(from, to, radius))
                return true;
        return Sweep(from, to, radius).HasValue;
    }

    /// Whether the game has a world, and a point is inside a solid block of it. A room does not count.
    public bool IsInsideWall(Vec3 point) {
        const double thickestWall = 2.5;
        return Game != null && Game.Encloses(space.PointOut(point), thickestWall * space.unit);
    }

    public void Occluders(Vec3 from, Vec3 to, List<object> found) {
        Game.Occluders(space.PointOut(from), space.PointOut(to), found);
    }

    /// Returns how far a sphere gets along `way` before it touches a surface, if the game has a world.
    public Vec3 Travel(Vec3 from, Vec3 way, double radius) {
        Contact? contact = Game != null ? Sweep(from, from + way, radius) : null;
        return from + (contact.HasValue ? Unit(way) * contact.Value.distance : way);
    }

    /// Moves a sphere as near to `to` as it can get by sliding along the surfaces that it meets. `touched` is the last
    /// contact with a surface.
    public Vec3 Slide(Vec3 from, Vec3 to, double radius, out Contact? touched) {
        touched = null;
        for (int bump = 0; bump < 4; bump++) {
            Contact? contact = Sweep(from, to, radius);
            if (!contact.HasValue)
                return to;
            from += Unit(to - from) * contact.Value.distance;
            Vec3 rest = Across(to - from, contact.Value.normal);
            if (touched.HasValue && Dot(rest, touched.Value.normal) < 0) {
                Vec3 crease = Unit(Cross(touched.Value.normal, contact.Value.normal));
                rest = crease * Dot(rest, crease);
            }
            to = from + rest;
            touched = contact;
        }
        return from;
    }

    /// Returns a position near `point` where a sphere neither touches nor is inside anything, or null if pushing the
    /// sphere off surfaces finds none.
    public Vec3? FreeNear(Vec3 point, double radius, double reach) {
        Vec3 place = point;
        for (int push = 0; push < 12; push++) {
            Contact? contact = Convert(Game.Nearest(space.PointOut(place), radius * space.unit));
            if (contact.HasValue)
                place += contact.Value.normal * (radius - contact.Value.distance + 1e-4);
            else if ((push > 0 && Blocks(point, place, 0)) || Game.Encloses(space.PointOut(place), reach * space.unit))
                return null;
            else
                return place;
        }
        return null;
    }

    Contact? Convert(Contact? contact) {
        if (!contact.HasValue)
            return null;
        return new Contact(contact.Value.distance / space.unit, space.DirectionIn(contact.Value.normal));
    }
}

}
