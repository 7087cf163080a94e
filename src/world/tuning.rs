//! Every constant that tunes a step, with its unit and its reason.
//!
//! None is a length or a time, so a scene behaves alike at any scale. *Radii* is the sum of the two
//! radii of a pair, or the body's own against a wall or an obstacle.

// Touching

/// Share of the radii. Less overlap than this is rounding, as in a row laid out by arithmetic.
pub const HAIR: f64 = 1e-10;
/// Share of the radii. A pair that was touching still is until it is this far apart, so that a
/// tremor neither loses its warm start nor reports it again.
pub const LINGER: f64 = 0.01;
/// Share of the radii. The same where bodies pass through each other, and only rounding is feared.
pub const REPORT_LINGER: f64 = 1e-9;
/// Substeps. A contact that has carried nothing for so long no longer holds an island together.
pub const IDLE_SUBSTEPS: u8 = 8;
/// Pairs a body, each deeper than [`HEAP_DEPTH`]. Discs of a size touch 6 others and spheres 12, so
/// this is a heap on one spot. Its other pairs wait, or its contacts would be quadratic in number.
pub const HEAP_CONTACTS: u8 = 24;
/// Share of the radii. No pile presses bodies so far together.
pub const HEAP_DEPTH: f64 = 0.1;

// From impacts to lasting contacts

/// A figure that is stricter at restitution 1, where what is given up shows as lost energy.
pub struct ByElasticity<T> {
    elastic: T,
    inelastic: T,
}

impl<T> ByElasticity<T> {
    pub fn at(self, restitution: f64) -> T {
        if restitution >= 1.0 { self.elastic } else { self.inelastic }
    }
}

/// Share of the radii. A body whose rebound would lift it less than this stays in contact. An
/// inelastic ball would otherwise bounce infinitely often in a finite time.
pub const LOWEST_HOP: ByElasticity<f64> = ByElasticity { elastic: 1e-9, inelastic: 1e-5 };
/// Share of the radii. A body that closes less than this between two impacts is rattling.
pub const RATTLE: f64 = 0.01;
/// Impacts in a row. Inelastic bodies that rattle so long are collapsing, and join an island. A
/// break of racked balls takes fewer.
pub const MOST_RATTLES: u8 = 32;
/// Impacts in a row with no room at all between them. So many are a jam, even if elastic.
pub const MOST_INSTANT_IMPACTS: u8 = u8::MAX;

// Obstacles

/// Share of an obstacle's coordinates. Every body counts as at least this large beside it, which is
/// 256 times the rounding of a position there.
pub const SKIN: f64 = 256.0 * f64::EPSILON;
/// Times that. A path that ends so near a sensor has touched it, so one may lie along a wall.
pub const SENSOR_SKINS: f64 = 8.0;
/// Share of an obstacle's size. Added to a body's radius where a point too needs a length.
pub const POINT_SCALE: f64 = 0.01;
/// Advances towards a piece. A graze halves its distance with each, so these end at rounding.
pub const MOST_ADVANCES: usize = 100;
/// Probes along a way out of an obstacle. Their strides grow, so these reach 100,000 radii.
pub const MOST_PROBES: usize = 64;
/// Times its own size and the bumper's. A body that goes so far in a step gains no more from a
/// bumper, or in an elastic box it would reach any speed in a finite time.
pub const FASTEST_BUMPED: f64 = 1_000.0;
/// Times an obstacle's speed. One that could move an island only by squirting it out faster than
/// this is crushing it, and gives way.
pub const FASTEST_SQUIRT: f64 = 10.0;
/// Times a step. Where there are no islands, a body that slides on an obstacle is let go so often, to
/// find whether it still lies there.
pub const SLIDE_CHECKS: f64 = 16.0;

// Islands

/// Share of the radii. In a substep, neighbours in an island move at most this far past each
/// other, which bounds how early they rebound.
pub const ISLAND_TRAVEL: f64 = 0.4;
/// Share of the mean radii. Acceleration times the squared substep stays under this, so that an
/// error of a few percent in a contact force does not show.
pub const ISLAND_FALL: f64 = 0.03;
/// Times the substep that [`ISLAND_FALL`] allows. A step that is short of work may stretch it so.
pub const MOST_STRETCH: f64 = 4.0;
/// Substeps a step. An elastic body that strikes an island is timed to one of so many.
pub const ELASTIC_TIMING: f64 = 16.0;
/// Attempts at a substep. After so many, an elastic island too takes in all that it could reach.
pub const NARROW_ATTEMPTS: u32 = 4;
/// Share of the radii. As [`LOWEST_HOP`], within an island. It is above the solver's residual, or
/// that would keep a pile trembling.
pub const LOWEST_ISLAND_HOP: ByElasticity<f64> = ByElasticity { elastic: 1e-6, inelastic: 2e-3 };
/// Sweeps of impacts over an island in a substep. What still closes after them does not rebound.
pub const IMPACT_SWEEPS: ByElasticity<usize> = ByElasticity { elastic: 1_000, inelastic: 8 };
/// Share of an island's hardest impact in the substep. A gentler one does not rebound, so that the
/// sweeps end. What it would give back is 1e-12 of the other's energy.
pub const GENTLEST_IMPACT: f64 = 1e-6;

// Coasting

/// Bodies. Among fewer, taking a substep again costs too little to be worth avoiding.
pub const COASTING_CROWD: usize = 2_000;
/// Flying bodies for each in an island. With fewer, it is quicker to time-step them all.
pub const COASTING_RATIO: usize = 1;
/// Impacts for each body of the crowd. Coasting bodies may have so many in a substep, which cost about
/// what time-stepping the crowd would.
pub const COASTING_IMPACTS: usize = 8;
/// Share of its radius by which a coasting body counts as smaller.
pub const COASTING_SLACK: f64 = 0.004;
/// Impacts in a row. A coasting body that rattles for longer turns elastic. With none allowed, a stream
/// at restitution 0 would flow like one at 0.5.
pub const COASTING_RATTLES: u8 = 2;
/// Times the substep that its islands ask for. A crowd that may coast takes one so much longer, since
/// few of its impacts are then left to them.
pub const COASTING_STRETCH: f64 = 3.0;

// The contact solver

/// Share of the radii that contacts may sink in a substep, as a root mean square. The solver aims for
/// the first while that is cheap, so that a pile comes wholly to rest. It settles for the second in
/// a quiet island, and for the third in a violent one, whose errors have little time to add up.
pub const TOLERANCE: [f64; 3] = [2e-6, 1.5e-5, 8e-5];
/// Share of an island's rms speed. Between those two the error is held to this, so that it cannot
/// itself keep a pile moving.
pub const TOLERANCE_OF_SPEED: f64 = 0.016;
/// Times that error, for any one contact. Somewhere in a large pile something always stirs, and
/// waiting for it would double the sweeps.
pub const WORST_ERROR: f64 = 60.0;
/// Sweeps. A solve begins with the momentum that it would have gained in so many, because what a
/// warm start leaves wrong is smooth and slow to mend.
pub const HEAD_START: f64 = 60.0;
/// Sweeps, and work. A solve is cheap until it has passed both.
pub const CHEAP_SWEEPS: [usize; 2] = [20, 50_000];
/// Sweeps. Measuring the error slows one down, so only one in so many does.
pub const SWEEPS_PER_CHECK: usize = 4;
/// Sweeps, and work. A solve gives up when it has passed both. A load takes about its depth in bodies
/// times the root of the mass ratio to get through.
pub const MOST_SWEEPS: [usize; 2] = [3_000, 2_000_000];
/// Sweeps. A step that is short of work still allows a solve so many, enough for an even pile.
pub const LEAST_SWEEPS: usize = 200;
/// Contacts. Those that follow each other in a sweep are this far apart in the pile, so they seldom
/// share a body and the processor can overlap them.
pub const SWEEP_STRIDE: usize = 16;

// Position correction

/// Share of the radii. Contacts in an island may overlap by twice this, and are then brought
/// back to it. Correcting every trace would keep shaking a pile.
pub const SLOP: f64 = 0.001;
/// Share of the radii. The most that an overlap is reduced in a substep, so that bodies ease apart.
pub const MOST_CORRECTION: f64 = 0.16;
/// Share of the largest radii in a group. The most that any body in it is moved in a substep.
pub const MOST_SHIFT: f64 = 0.5;
/// Share of the radii. Correction goes this far past touching, so that it comes to an end.
pub const OVERSHOOT: f64 = 1e-9;
/// Share of the deepest overlap in a group. What is left of any may wait for the next substep.
pub const CORRECTION_TOLERANCE: f64 = 0.1;
/// Share of a contact's push. It gives way by this, so that an overfull box spreads its overlap
/// evenly and lies still.
pub const CORRECTION_COMPLIANCE: f64 = 0.01;
/// Sweeps, and work. With that compliance, more would change little.
pub const CORRECTION_SWEEPS: [usize; 2] = [200, 0];

// Proxies

/// Times the median travel in a substep. Every free body's fat bounds leave it this much room, in
/// case it is hit. In 3D the same room takes in more neighbours.
pub const LEAST_ROOM: [f64; 2] = [1.4, 1.1];
/// Times the median radius. Where the median travel is more, room on all sides would take in many
/// neighbours. So bounds are drawn further along each path, up to its middle, and as much smaller.
pub const STREAMING_TRAVEL: f64 = 0.5;
/// Times the median travel and radius. A body far faster than the rest gets this much at a time.
pub const MOST_ROOM: f64 = 8.0;
/// Share of a body's radius. Added to its fat bounds while anything touches, to keep lingering
/// pairs in sight and to leave room for a push.
pub const CONTACT_MARGIN: f64 = 0.05;
/// Bodies looked at to find the medians. Among no more, all may as well be neighbours.
pub const ROOM_SAMPLE: usize = 31;
/// Share of a bound's size and of its distance from the origin. It covers rounding.
pub const BOUNDS_ROUNDING: f64 = 1e-14;
/// Pairs of proxies for a world, and for each body. A substep with more is shortened, since their
/// number grows faster than its length.
pub const PAIR_BUDGET: [usize; 2] = [2_000, 10];
/// Times. Where shortening cannot meet that budget, it is raised so, leaving room to move.
pub const PAIR_BUDGET_RAISE: usize = 4;
/// Times a substep's length. One with too many pairs is cut to the first, which leaves a sixth of
/// them in 2D. One with room to spare is followed by the second, which triples them.
pub const SUBSTEP_CUT: f64 = 0.4;
pub const SUBSTEP_GROWTH: f64 = 1.7;
/// Times its travel. A body of an island that leaves its fat bounds gets so much more room, since
/// the next attempt will find it another path.
pub const ESCAPE_ROOM: f64 = 1.5;
/// Work that must be left for each pair, if the pair budget is to be raised for want of time.
pub const PAIR_WORK: u64 = 1_000;
/// Work for a world, and for each body. When moving proxies has cost this much, drawing them all
/// afresh is cheaper.
pub const MOST_WEAR: [usize; 2] = [100_000, 4];

// Memory layout

/// Bodies. So many step faster when stored in order of place.
pub const SORTED_CROWD: usize = 2_000;
/// Steps. That order is renewed after so many, by when a gas has begun to mix.
pub const STEPS_BETWEEN_SORTS: u32 = 24;
/// Bodies. So many outgrow the cache, and are read a little before they are needed.
pub const PREFETCHED_CROWD: usize = 8_000;
/// Buckets of the event queue read ahead at a time: events enough to keep memory busy, and few
/// enough that their bodies stay in the cache until they are played.
pub const PREFETCHED_BUCKETS: usize = 192;
/// Neighbours read ahead for each of those bodies. Few in a gas have more.
pub const PREFETCHED_NEIGHBOURS: usize = 3;
/// Buckets of the event queue for each event expected, so that most have one to themselves.
pub const BUCKETS_PER_EVENT: usize = 4;
/// Bytes for a world, and for each body. A step's buffers are kept for the next unless they have
/// grown past this, which is twice what a pile of spheres needs.
pub const KEPT_WORKSPACE: [usize; 2] = [1_000_000, 10_000];

// Work, counted in tests of one pair, which take a few nanoseconds

/// Work for a world, and for each body. A step that has done this much stops its busiest bodies,
/// so that no call hangs.
pub const STEP_WORK: [u64; 2] = [80_000_000, 20_000];
/// Parts of that. Elastic bodies may rattle until only one is left, because their rattling can end
/// by itself: Galperin's blocks take 314,159 impacts. The last part is for an island to finish in.
pub const RESERVE: u64 = 4;
/// Work of an impact, with its place in the queue and the log.
pub const IMPACT_WORK: usize = 70;
/// Work of an impact in an island.
pub const REBOUND_WORK: usize = 5;
/// Work of predicting a body's next event, besides testing its neighbours.
pub const EVENT_WORK: usize = 30;
/// Work of timing an impact on a curved path.
pub const CURVE_WORK: usize = 100;
/// Work of finding the surface of an edge or a disc, and of an ellipse or a whole polygon.
pub const ADVANCE_WORK: usize = 3;
pub const ELLIPSE_WORK: usize = 200;
/// Times. About how often a substep finds the surface of each piece near a body, besides in its events.
pub const MEASUREMENTS: usize = 6;
/// Work of finding the pieces of obstacles near a place.
pub const SEARCH_WORK: usize = 30;
/// Work of moving one proxy, besides testing what it then overlaps.
pub const PROXY_WORK: usize = 10;
/// Work of a substep, and for each body and each pair of proxies in it.
pub const SUBSTEP_WORK: [usize; 3] = [5_000, 10, 3];
/// Work of finding, grouping and caching one contact.
pub const CONTACT_WORK: usize = 30;
/// Work of a sweep, besides 1 for two contacts. A small island's sweeps cannot overlap their steps.
pub const SWEEP_WORK: usize = 30;
/// Bodies. An island of so many is among the first to be stopped.
pub const BUSY_ISLAND: usize = 64;
