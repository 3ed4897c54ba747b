-- Swept collision for boxes, ramps and balls, from the course Swept.
-- MIT licence.
--
-- A box is { x = 0, y = 0, w = 16, h = 16 }: its top-left corner and its size.
-- y points down. A solid with one_way = true blocks only at its top, and one
-- with cut_corner = "top-left" is a ramp that rises to the right.
-- A ball is { x = 0, y = 0, r = 8 }: its centre and its radius.
--
-- Once a frame, call swept.move, walk or move_ball with velocity * dt, and go
-- to the position that it returns. Call swept.carry before a platform moves,
-- and swept.tiles_near to read a tile map.

-- In a real level, these many branches would keep LuaJIT's compiler busy, fill
-- its cache, and throw out the game's compiled code too. So it skips this file.
local jit = rawget(_G, "jit")
if jit then jit.off(true, true) end

-- One box and another ---------------------------------------------------------

-- [at]
-- A copy of `box` with its corner at x, y.
local function at(box, x, y)
  return { x = x, y = y, w = box.w, h = box.h }
end

-- [shifted]
-- A copy of `box`, moved by `v`.
local function shifted(box, v)
  return at(box, box.x + v.x, box.y + v.y)
end

-- [towards]
-- The move that leads from one point to another.
local function towards(from, to)
  return { x = to.x - from.x, y = to.y - from.y }
end

-- [ahead]
-- Where a point is after a share of the move `v`.
local function ahead(p, v, time)
  return { x = p.x + v.x * time, y = p.y + v.y * time }
end

-- [dot]
-- Above 0 if two vectors point the same way, and 0 at a right angle.
local function dot(a, b)
  return a.x * b.x + a.y * b.y
end

-- [distance]
-- A square root rounds alike in every language.
local function distance(a, b)
  local d = towards(a, b)
  return math.sqrt(dot(d, d))
end

-- [overlaps]
-- Whether two boxes overlap. Boxes that only touch do not.
local function overlaps(a, b)
  return a.x < b.x + b.w and b.x < a.x + a.w
    and a.y < b.y + b.h and b.y < a.y + a.h
end
-- [end]

-- Placing a box on a face, and never a last digit past it ---------------------

-- [UP]
-- The normals of a box's four faces.
local UP = { x = 0, y = -1 }
local DOWN = { x = 0, y = 1 }
local LEFT = { x = -1, y = 0 }
local RIGHT = { x = 1, y = 0 }

-- [previousFloat]
-- The greatest float that is less than `x`.
local function previous_float(x)
  -- This step is 0.6 to 1.2 times the gap to the next float down,
  -- so the subtraction rounds to that float. No gap is less than 5e-324.
  local step = math.abs(x) * 0.6 * 2 ^ -52
  return x - math.max(step, 5e-324)
end

-- [before]
-- Where something `size` long starts, to end at `face` and not past it.
local function before(face, size)
  local start = face - size
  -- `face - size + size` can round past `face`, which the next frame
  -- would read as an overlap.
  if start + size > face then return previous_float(start) end
  return start
end

-- [against]
-- The x or y at which `box` rests on the face of `solid` with this normal.
local function against(box, solid, normal)
  if normal.x < 0 then return before(solid.x, box.w) end
  if normal.x > 0 then return solid.x + solid.w end
  if normal.y < 0 then return before(solid.y, box.h) end
  return solid.y + solid.h
end

-- [between]
-- `value`, held between two ends that come in either order.
local function between(value, a, b)
  return math.min(math.max(value, math.min(a, b)), math.max(a, b))
end
-- [end]

-- Rounding: edges that differ only by it are the same edge --------------------

-- [slackOf]
-- Times a number, this is about eight steps of its last digit.
local FEW_FLOATS = 2 ^ -49

-- How near two edges must be, for this box, to count as one.
local function slack_of(box)
  -- The first part covers numbers that have been through 32-bit floats.
  -- The second matters only very far from the origin.
  local far = math.abs(box.x) + math.abs(box.y)
  return math.min(box.w, box.h) / 4096 + far * FEW_FLOATS
end

-- [gap]
-- The way from one edge to another, or 0 if they are the same edge.
local function gap(from, to, slack)
  if math.abs(to - from) <= slack then return 0 end
  return to - from
end

-- [reaches]
-- Whether the rectangle around a move from `box` to `goal` touches `solid`.
local function reaches(box, goal, solid)
  -- Twice, since the slack at the end may be a little more.
  local slack = 2 * slack_of(box)
  local left, right = solid.x - box.w - slack, solid.x + solid.w + slack
  if box.x < left and goal.x < left then return false end
  if box.x > right and goal.x > right then return false end
  local top, bottom = solid.y - box.h - slack, solid.y + solid.h + slack
  return (box.y >= top or goal.y >= top)
    and (box.y <= bottom or goal.y <= bottom)
end

-- [closing]
-- How fast `v` heads into a face. Along a slant, rounding must not count.
local function closing(v, normal)
  local on_x, on_y = v.x * normal.x, v.y * normal.y
  return gap(on_x, -on_y, (math.abs(on_x) + math.abs(on_y)) * FEW_FLOATS)
end
-- [end]

-- The slab test: when a moving box is inside a still one ----------------------

-- [slab]
-- When a point that moves by `v` is between two edges.
-- `to_min` and `to_max` are `min - p` and `max - p`: the gaps to them.
local function slab(to_min, to_max, v)
  if v > 0 then return { entry = to_min / v, exit = to_max / v } end
  if v < 0 then return { entry = to_max / v, exit = to_min / v } end
  -- Still and inside: always. On the very edge does not count.
  if to_min < 0 and to_max > 0 then
    return { entry = -math.huge, exit = math.huge }
  end
  -- Still and outside: never.
  return { entry = math.huge, exit = -math.huge }
end

-- [bothSlabs]
-- A point is in a box while it is in both its x slab and its y slab.
local function both_slabs(x, y, v)
  local time = math.max(x.entry, y.entry)
  local exit = math.min(x.exit, y.exit)
  -- The axis that enters last names the face. A tie goes to y.
  local normal
  if x.entry > y.entry then
    normal = { x = v.x > 0 and -1 or 1, y = 0 }
  else
    normal = { x = 0, y = v.y > 0 and -1 or 1 }
  end
  return {
    hit = time < exit and time >= 0 and time <= 1,
    time = time,
    exit = exit,
    normal = normal,
    corner = x.entry == y.entry,
  }
end

-- [sweep]
-- Sweeps box `a` by `v` against the still box `b`. Test the result's `hit`.
local function sweep(a, v, b)
  -- The gaps from a's corner to b grown by a's size. These are the very
  -- sums that `overlaps` compares, so the two cannot round apart.
  local x = slab(b.x - (a.x + a.w), b.x + b.w - a.x, v.x)
  local y = slab(b.y - (a.y + a.h), b.y + b.h - a.y, v.y)
  local swept = both_slabs(x, y, v)
  -- A division can put the hit just after 1, while the sum ends just inside.
  if swept.time > 1 and overlaps(shifted(a, v), b) then
    swept.hit, swept.time = true, 1
  end
  return swept
end
-- [end]

-- Ramps: boxes with one more face, the slant ----------------------------------

-- [facing]
local CORNERS = {
  ["top-left"] = { x = -1, y = -1 },
  ["top-right"] = { x = 1, y = -1 },
  ["bottom-left"] = { x = -1, y = 1 },
  ["bottom-right"] = { x = 1, y = 1 },
}

-- The signs of the slant's normal, which points at the cut corner.
local function facing(ramp)
  return CORNERS[ramp.cut_corner]
end

-- [slantNormal]
-- The slant's normal, at length 1.
local function slant_normal(ramp)
  local signs = facing(ramp)
  -- Only the ratio of the sides counts, so any units give the same digits.
  local x = ramp.h / math.max(ramp.w, ramp.h)
  local y = ramp.w / math.max(ramp.w, ramp.h)
  return {
    x = signs.x * math.sqrt(x * x / (x * x + y * y)),
    y = signs.y * math.sqrt(y * y / (x * x + y * y)),
  }
end

-- [isSlanted]
-- Whether a normal is neither level nor upright.
local function is_slanted(normal)
  return normal.x ~= 0 and normal.y ~= 0
end

-- [slantY]
-- The y of the slant's line, at the corner of `box` that meets it first.
local function slant_y(box, ramp)
  local signs = facing(ramp)
  local foot = signs.x < 0 and box.x + box.w or box.x
  local rise = (foot - ramp.x) * ramp.h / ramp.w
  if signs.x == signs.y then return ramp.y + ramp.h - rise end
  return ramp.y + rise
end

-- [onFace]
-- `box`, moved on one axis to rest on the face with this normal.
local function on_face(box, solid, normal)
  if normal.y == 0 then return at(box, against(box, solid, normal), box.y) end
  if normal.x == 0 then return at(box, box.x, against(box, solid, normal)) end
  -- Past either end of the slant, the box lies level.
  local y = between(slant_y(box, solid), solid.y, solid.y + solid.h)
  return at(box, box.x, normal.y < 0 and before(y, box.h) or y)
end

-- [onTop]
-- `box`, moved up or down to rest on a solid, be it flat or a ramp.
local function on_top(box, solid)
  if solid.cut_corner and facing(solid).y < 0 then
    return on_face(box, solid, slant_normal(solid))
  end
  return on_face(box, solid, UP)
end
-- [end]

-- How far a box is from each face of a solid ----------------------------------

-- [slantGap]
-- How far along y `box` is clear of the line of a ramp's slant.
local function slant_gap(box, ramp, slack)
  if not ramp.cut_corner then return -math.huge end
  local y = slant_y(box, ramp)
  -- On a steep ramp, a little rounding of x is a long way in y.
  local slack_in_y = slack * math.max(1, ramp.h / ramp.w)
  if facing(ramp).y < 0 then return gap(box.y + box.h, y, slack_in_y) end
  return gap(y, box.y, slack_in_y)
end

-- [gapsTo]
-- The gaps from `box` to the faces of `solid`.
-- Each is above 0 outside that face, 0 on it, and below 0 behind it.
local function gaps_to(box, solid, slack)
  return {
    left = gap(box.x + box.w, solid.x, slack),
    right = gap(solid.x + solid.w, box.x, slack),
    top = gap(box.y + box.h, solid.y, slack),
    bottom = gap(solid.y + solid.h, box.y, slack),
    slant = solid.cut_corner and slant_gap(box, solid, slack) or -math.huge,
  }
end

-- [widest]
-- Above 0 if the box is apart from the solid, and 0 if it touches.
local function widest(gaps)
  return math.max(gaps.left, gaps.right, gaps.top, gaps.bottom, gaps.slant)
end

-- [isInside]
-- Whether `box` is inside `solid` by more than rounding.
local function is_inside(box, solid)
  return overlaps(box, solid) and widest(gaps_to(box, solid, slack_of(box))) < 0
end

-- [isBuried]
-- Whether `box` is inside a solid. A one-way solid never pushes it out.
local function is_buried(box, solids)
  for _, solid in ipairs(solids) do
    if not solid.one_way and is_inside(box, solid) then return true end
  end
  return false
end
-- [end]

-- How a moving box meets one solid --------------------------------------------

-- [rankOf]
-- A top or bottom face comes first, then a slant, a side, and a corner.
local function rank_of(normal, corner)
  if normal.x ~= 0 and normal.y ~= 0 then return 0.5 end
  local rank = 0
  if normal.x ~= 0 then rank = rank + 1 end
  if corner then rank = rank + 2 end
  return rank
end

-- [sooner]
-- Whether hit `a` comes before hit `b`.
local function sooner(a, b)
  if a.time ~= b.time then return a.time < b.time end
  return a.rank < b.rank
end

-- [blocksFrom]
-- Whether `solid` blocks at a face with this normal.
local function blocks_from(solid, normal)
  return not solid.one_way or normal.y < 0
end

-- [slantClosing]
-- How much a move by `v` shrinks the gap to a ramp's slant.
local function slant_closing(v, ramp)
  if not ramp.cut_corner then return 0 end
  local signs = facing(ramp)
  return closing(v, { x = signs.x * ramp.h / ramp.w, y = signs.y })
end

-- [touchAt]
-- The hit, if at this time of its move `box` presses on a face of `solid`.
local function touch_at(box, v, time, solid)
  local there = at(box, box.x + v.x * time, box.y + v.y * time)
  local gaps = gaps_to(there, solid, math.max(slack_of(box), slack_of(there)))
  if widest(gaps) ~= 0 then return nil end
  -- On a face that it is not heading into, it only grazes the solid.
  if gaps.left == 0 and v.x <= 0 then return nil end
  if gaps.right == 0 and v.x >= 0 then return nil end
  if gaps.top == 0 and v.y <= 0 then return nil end
  if gaps.bottom == 0 and v.y >= 0 then return nil end
  if gaps.slant == 0 and slant_closing(v, solid) <= 0 then return nil end

  local on_side = gaps.left == 0 or gaps.right == 0
  local on_level = gaps.top == 0 or gaps.bottom == 0
  -- A corner counts as a top or bottom.
  local normal = { x = 0, y = v.y > 0 and -1 or 1 }
  if gaps.slant == 0 then
    normal = slant_normal(solid)
  elseif on_side and not on_level then
    normal = { x = v.x > 0 and -1 or 1, y = 0 }
  end
  if not blocks_from(solid, normal) then return nil end
  local rank = rank_of(normal, on_side and on_level)
  return { time = time, normal = normal, rank = rank, other = solid }
end

-- [hitOn]
-- How `box` hits one solid on its way by `v` to `goal`, if it does.
local function hit_on(box, v, goal, solid)
  local slack = slack_of(box)
  local top = gap(box.y + box.h, solid.y, slack)
  -- Most solids nearby are a floor that it runs along, or leaves.
  if top >= 0 and v.y <= 0 or not reaches(box, goal, solid) then return nil end
  local left = gap(box.x + box.w, solid.x, slack)
  local x = slab(left, gap(box.x, solid.x + solid.w, slack), v.x)
  local y = slab(top, gap(box.y, solid.y + solid.h, slack), v.y)
  local time = math.max(x.entry, y.entry)
  -- The move would end at least this deep in the solid.
  local depth = (1 - time) * math.min(math.abs(v.x), math.abs(v.y))
  if solid.cut_corner then
    -- A ramp's slant is a third slab.
    local to_slant = slant_gap(box, solid, slack)
    local slant = slab(to_slant, math.huge, slant_closing(v, solid))
    time, depth = math.max(time, slant.entry), 0
  end
  if time < 0 or time >= math.min(x.exit, y.exit) then return nil end
  -- A move that ends on the face has hit it at 1, however the time rounded.
  if time > 0 and depth <= slack + slack_of(goal) then
    local at_end = touch_at(box, v, 1, solid)
    if at_end or time > 1 then return at_end end
  end
  return touch_at(box, v, time, solid)
end

-- [getsInto]
-- Whether `box` gets inside `solid` by `goal`. A touch at the end does not.
local function gets_into(box, v, goal, solid)
  if not hit_on(box, v, goal, solid) then return false end
  if touch_at(box, v, 1, solid) then return false end
  -- Nor does a skim along a face, which a slightly smaller box would miss.
  local by = 1.5 * slack_of(box)
  local w, h = box.w - 2 * by, box.h - 2 * by
  local core = { x = box.x + by, y = box.y + by, w = w, h = h }
  return hit_on(core, v, shifted(core, v), solid) ~= nil
end
-- [end]

-- Which of many solids a box meets first, and what it rests on ----------------

-- [isUnderSlope]
-- Whether a box that drops through a slope of one-way ramps has met the peak
-- of the next one down. That peak is under the slope, and no place to stand.
local function is_under_slope(box, v, hit, solids)
  local ramp = hit.other
  if not ramp.cut_corner or not ramp.one_way then return false end
  if hit.normal.x ~= 0 then return false end
  local there = at(box, box.x + v.x * hit.time, box.y + v.y * hit.time)
  for _, solid in ipairs(solids) do
    if solid.cut_corner == ramp.cut_corner and is_inside(there, solid) then
      return true
    end
  end
  return false
end

-- [hitsAt]
-- The hits that come first, once `hit` has been counted too.
local function with_hit(first, hit)
  if #first == 0 or sooner(hit, first[1]) then return { hit } end
  if not sooner(first[1], hit) then table.insert(first, hit) end
  return first
end

-- Of the faces that `box` presses on at this time, those of the best rank.
local function hits_at(box, v, time, solids)
  local first = {}
  for _, solid in ipairs(solids) do
    local hit = touch_at(box, v, time, solid)
    if hit and not is_under_slope(box, v, hit, solids) then
      first = with_hit(first, hit)
    end
  end
  return first
end

-- [firstHits]
-- The soonest hit on the way by `v` to `goal`, and any that tie with it.
local function first_hits(box, v, goal, solids)
  local first, count = {}, 0
  for _, solid in ipairs(solids) do
    local hit = hit_on(box, v, goal, solid)
    if hit and not is_under_slope(box, v, hit, solids) then
      first = with_hit(first, hit)
      count = count + 1
    end
  end
  if count < 2 or first[1].time == 0 then return first end
  -- Times round, so a tie is whatever the box touches when it gets there.
  return hits_at(box, v, first[1].time, solids)
end

-- [standsOn]
-- Whether `box` rests on `solid`: a move down would hit it at once.
local function stands_on(box, solid)
  return touch_at(box, DOWN, 0, solid) ~= nil
end

-- [onGround]
-- Whether `box` rests on anything now.
local function on_ground(box, solids)
  return #hits_at(box, DOWN, 0, solids) > 0
end
-- [end]

-- A leg: one straight part of a move, as far as the first hit -----------------

-- [Plan]
-- A plan is a straight move that is yet to be swept: by `v`, to `target`.
-- It has a copy of `box`, since a game goes on to change its own.
local function plan_by(box, v)
  return { from = at(box, box.x, box.y), v = v, target = shifted(box, v) }
end

local function plan_to(box, target)
  local from = at(box, box.x, box.y)
  return { from = from, v = towards(box, target), target = target }
end

-- [Leg]
-- One straight part of a move: a plan, and what came of it.
local function new_leg(plan, stop, time, hits)
  return {
    from = plan.from,
    v = plan.v,
    target = plan.target,
    stop = stop, -- Where it stopped,
    time = time, -- and what share of `v` that took.
    hits = hits, -- What stopped it, if anything did.
    cleared = false, -- True if those give no contact, as a climbed stair.
  }
end

-- [backOff]
-- `box`, drawn back to the face that was hit if it is past it.
local function back_off(box, hit)
  local flush = on_face(box, hit.other, hit.normal)
  return dot(towards(box, flush), hit.normal) > 0 and flush or box
end

-- [stopAt]
-- Where `box` stops for its first hits: on the face, and inside nothing.
local function stop_at(box, v, target, hits, solids)
  local first = hits[1]
  if not first then return target end
  -- Between a sloped floor and a sloped ceiling, the floor places it.
  for _, hit in ipairs(hits) do
    if hit.normal.y < first.normal.y then first = hit end
  end
  local time = first.time
  local there = target
  if time < 1 then there = at(box, box.x + v.x * time, box.y + v.y * time) end
  -- `p + v * t` rounds, so the axis that was hit comes from the face.
  local stop = on_face(there, first.other, first.normal)
  -- Other faces may be met at the same time.
  for _, solid in ipairs(solids) do
    local touch = overlaps(stop, solid) and touch_at(box, v, time, solid)
    if touch and touch.normal.y * first.normal.y >= 0
      and (not is_slanted(touch.normal) or touch.rank == first.rank)
    then
      stop = back_off(stop, touch)
    end
  end
  if stop.x == there.x and stop.y == there.y then return stop end
  -- That shift was not swept. It must be tiny, and lead into nothing.
  if math.abs(stop.y - there.y) > slack_of(box) + slack_of(there) then
    return there
  end
  for _, solid in ipairs(solids) do
    if is_inside(stop, solid) and not is_inside(there, solid) then
      return there
    end
  end
  return stop
end

-- [sweepLeg]
-- Sweeps a box as planned, as far as the first solid.
local function sweep_leg(plan, solids)
  local from, v, target = plan.from, plan.v, plan.target
  local hits = first_hits(from, v, target, solids)
  local stop = stop_at(from, v, target, hits, solids)
  local leg = new_leg(plan, stop, #hits > 0 and hits[1].time or 1, hits)
  -- Being set on a slant must not give a level move a rise or a fall.
  if v.y == 0 and stop.y ~= target.y then
    leg.target = at(target, target.x, stop.y)
  end
  return leg
end

-- [endOf]
-- Where a box is after a path of legs.
local function end_of(box, path)
  return #path > 0 and path[#path].stop or box
end
-- [end]

-- The loop of legs: sweep, stop at the first hit, and slide with the rest -----

-- [slideAlong]
-- The part of `v` that runs along a face.
local function slide_along(v, normal)
  if normal.x == 0 then return { x = v.x, y = 0 } end
  if normal.y == 0 then return { x = 0, y = v.y } end
  -- With its longer part at 1, the way along keeps whole numbers whole.
  local longer = math.max(math.abs(normal.x), math.abs(normal.y))
  local way = { x = -normal.y / longer, y = normal.x / longer }
  -- Head on into a slant, the two parts cancel but for rounding.
  local on_x = v.x * way.x
  local length = gap(-v.y * way.y, on_x, math.abs(on_x) / 65536) / dot(way, way)
  return { x = way.x * length, y = way.y * length }
end

-- [slideOff]
-- How the rest of a leg goes along a face, and into none that it is `on`.
local function slide_off(leg, on)
  for _, hit in ipairs(leg.hits) do
    local along = slide_along(towards(leg.stop, leg.target), hit.normal)
    local free = true
    for _, face in ipairs(on) do
      if closing(along, face.normal) > 0 then free = false end
    end
    if free then return along end
  end
  -- It is wedged.
  return { x = 0, y = 0 }
end

-- [aim]
-- The plan to go on by `v` from a leg. An unchanged axis keeps its target.
local function aim(leg, v)
  local stop, target = leg.stop, leg.target
  local x = v.x == target.x - stop.x and target.x or stop.x + v.x
  local y = v.y == target.y - stop.y and target.y or stop.y + v.y
  return { from = stop, v = v, target = at(stop, x, y) }
end

-- [slideTo]
-- Every loop of legs ends after this many, and a few for each solid.
local MOST_LEGS = 32

-- The legs of a slide, for a box that starts free.
local function slide_to(plan, solids)
  local leg = sweep_leg(plan, solids)
  local path = { leg }
  -- The faces that the box has hit since it last moved.
  local on = {}
  while leg.time < 1 and #path < MOST_LEGS + #solids do
    if leg.time > 0 then on = {} end
    for _, hit in ipairs(leg.hits) do table.insert(on, hit) end
    local along = slide_off(leg, on)
    if along.x == 0 and along.y == 0 then break end
    leg = sweep_leg(aim(leg, along), solids)
    table.insert(path, leg)
  end
  return path
end
-- [end]

-- How a box that starts inside a solid gets out -------------------------------

-- [straightOut]
-- `box`, moved along a face's normal until it rests on that face.
local function straight_out(box, solid, normal)
  if not is_slanted(normal) then return on_face(box, solid, normal) end
  local out = { x = 0, y = -facing(solid).y * slant_gap(box, solid, 0) }
  local x = box.x - slide_along(out, normal).x
  return on_face(at(box, x, box.y), solid, normal)
end

-- [placesBeside]
local SIDES = { UP, LEFT, RIGHT, DOWN }

-- Where `box` would be just clear of `solid`, by each of its faces.
local function places_beside(box, solid)
  local places = {}
  for i, side in ipairs(SIDES) do places[i] = on_face(box, solid, side) end
  if not solid.cut_corner then return places end
  -- A slant can be left along y or along x.
  local across = slant_gap(box, solid, 0) * solid.w / solid.h
  table.insert(places, on_face(box, solid, slant_normal(solid)))
  table.insert(places, shifted(box, { x = -facing(solid).x * across, y = 0 }))
  return places
end

-- [placesBeyond]
-- The next place in each direction at which `box` lines up with a side.
local function places_beyond(box, solids)
  local places = {}
  for _, way in ipairs(SIDES) do
    local nearest = nil
    for _, solid in ipairs(solids) do
      for _, side in ipairs(SIDES) do
        local place = on_face(box, solid, side)
        if dot(towards(box, place), way) > slack_of(box)
          and (not nearest or dot(towards(place, nearest), way) > 0)
        then
          nearest = place
        end
      end
    end
    if nearest then table.insert(places, nearest) end
  end
  return places
end

-- [nearer]
-- Whether `a` is nearer to `box` than `b` is. Ties go up, then left.
local function nearer(box, a, b)
  local slack = slack_of(box)
  local further = gap(distance(box, a), distance(box, b), slack)
  if further ~= 0 then return further > 0 end
  if gap(a.y, b.y, slack) ~= 0 then return a.y < b.y end
  return a.x < b.x
end

-- [inTheWay]
-- The solids that keep a buried box from going straight to `place`.
local function in_the_way(box, place, solids)
  -- Leaving the deepest solids first takes the search furthest.
  local found, depth = {}, 0
  for _, solid in ipairs(solids) do
    if not solid.one_way and is_inside(place, solid) then
      local its = -widest(gaps_to(place, solid, 0))
      local deeper = gap(depth, its, slack_of(box))
      if deeper > 0 then found = {} end
      if deeper >= 0 then table.insert(found, solid) end
      depth = math.max(depth, its)
    end
  end
  if #found > 0 then return found end

  -- A centre that starts in the open stays there, so no wall is jumped.
  local size = 4 * slack_of(box)
  local corner = ahead(box, { x = box.w - size, y = box.h - size }, 0.5)
  local centre = { x = corner.x, y = corner.y, w = size, h = size }
  local in_the_open = not is_buried(centre, solids)
  local v = towards(box, place)
  for _, solid in ipairs(solids) do
    local is_jumped = in_the_open and not solid.one_way
      and hit_on(centre, v, shifted(centre, v), solid)
    if is_jumped or gets_into(box, v, place, solid) then
      table.insert(found, solid)
    end
  end
  return found
end

-- [isWorthTrying]
-- Whether `to` leads on outwards from `place`, to somewhere new in range.
local function is_worth_trying(box, place, to, waiting)
  local slack = slack_of(box)
  local leads_on = gap(box.w + box.h, distance(box, to), slack) <= 0
    and gap(place.x, between(place.x, box.x, to.x), slack) == 0
    and gap(place.y, between(place.y, box.y, to.y), slack) == 0
    and distance(place, to) > slack
  if not leads_on then return false end
  for _, other in ipairs(waiting) do
    if distance(other, to) <= slack then return false end
  end
  return true
end

-- Adds to `waiting` those of `places` that are worth trying.
local function queue(box, place, places, waiting)
  for _, to in ipairs(places) do
    if is_worth_trying(box, place, to, waiting) then
      table.insert(waiting, to)
    end
  end
end

-- [firstPlaces]
-- Where the search starts: at the box, and on each slant that it is under.
local function first_places(box, solids)
  local places = { at(box, box.x, box.y) }
  for _, ramp in ipairs(solids) do
    if ramp.cut_corner and is_inside(box, ramp) then
      local out = straight_out(box, ramp, slant_normal(ramp))
      queue(box, box, { out }, places)
      -- If a solid is there, the way out may be where the slant meets it.
      for _, solid in ipairs(solids) do
        if reaches(out, out, solid) then
          for _, side in ipairs(SIDES) do
            local beside = places_beside(on_face(box, solid, side), ramp)
            queue(box, box, beside, places)
          end
        end
      end
    end
  end
  return places
end

-- [getOut]
-- The nearest free place within `w + h` that a buried box can get to.
local function get_out(box, all)
  local range = box.w + box.h
  local first = at(box, box.x - range, box.y - range)
  local last = at(box, box.x + range, box.y + range)
  local solids = {}
  for _, solid in ipairs(all) do
    if reaches(first, last, solid) then table.insert(solids, solid) end
  end
  local waiting = first_places(box, solids)
  -- The limit keeps the work in step with the number of solids.
  for _ = 1, 1024 do
    if #waiting == 0 then break end
    local nearest = 1
    for i, other in ipairs(waiting) do
      if nearer(box, other, waiting[nearest]) then nearest = i end
    end
    local place = table.remove(waiting, nearest)
    local found = in_the_way(box, place, solids)
    if #found == 0 then return place end
    for _, solid in ipairs(found) do
      queue(box, place, places_beside(place, solid), waiting)
    end
    -- A free place that cannot be reached may have a neighbour that can.
    if not is_buried(place, solids) then
      queue(box, place, places_beyond(place, solids), waiting)
    end
  end
  return nil
end

-- [freed]
-- Where a box starts its move from, or nil if it is stuck.
local function freed(box, solids)
  if is_buried(box, solids) then return get_out(box, solids) end
  return box
end
-- [end]

-- `move`: what a game calls once a frame --------------------------------------

-- [Contact]
-- A solid that a move ran into. `time` is a fraction of the whole move.
local function contact_of(hit, time, p)
  return {
    time = time,
    normal = hit.normal,
    position = { x = p.x, y = p.y },
    other = hit.other,
  }
end

-- [moveOf]
-- The result of a path. A box with no path at all is stuck.
local function move_of(box, path)
  local contacts = {}
  local time = 0
  for _, leg in ipairs(path) do
    -- A leg's time is a fraction of what was left of the move.
    time = time + (1 - time) * leg.time
    if not leg.cleared then
      for _, hit in ipairs(leg.hits) do
        table.insert(contacts, contact_of(hit, time, leg.stop))
      end
    end
  end
  local stop = end_of(box, path)
  return {
    position = { x = stop.x, y = stop.y }, -- Where the box's corner ends.
    contacts = contacts,
    stuck = #path == 0, -- It started inside a solid and could not get out.
    path = path,
    round = false, -- True for a ball, whose positions are its centre.
  }
end

-- [slide]
-- Moves a free box by `v`, sliding along whatever it hits.
local function slide(box, v, solids)
  return move_of(box, slide_to(plan_by(box, v), solids))
end

-- [move]
-- Moves `box` by `v`, which is velocity * dt. Call this once a frame.
-- Gives { position, contacts, stuck, path }.
local function move(box, v, solids)
  local free = freed(box, solids)
  if not free then return move_of(box, {}) end
  return slide(free, v, solids)
end
-- [end]

-- Rays, for bullets and lines of sight ----------------------------------------

-- [raySlab]
-- `slab`, except that a still point on the very edge is inside.
local function ray_slab(to_min, to_max, v)
  if v == 0 and to_min <= 0 and to_max >= 0 then
    return { entry = -math.huge, exit = math.huge }
  end
  return slab(to_min, to_max, v)
end

-- [rayOn]
-- How a point meets one solid. Here a graze counts: a ray has no width, and
-- would slip down a seam, or between two tiles that meet at a corner.
local function ray_on(point, v, solid)
  local gaps = gaps_to(point, solid, slack_of(point))
  local x = ray_slab(gaps.left, -gaps.right, v.x)
  local y = ray_slab(gaps.top, -gaps.bottom, v.y)
  local slant = ray_slab(gaps.slant, math.huge, slant_closing(v, solid))
  local swept = both_slabs(x, y, v)
  local time = math.max(swept.time, slant.entry)
  local exit = math.min(swept.exit, slant.exit)
  -- With an exit at 0, the ray is only leaving.
  if time < 0 or time == math.huge or exit <= 0 then return nil end
  local speed = math.abs(v.x) + math.abs(v.y)
  local slack = slack_of(point) + slack_of(at(point, solid.x, solid.y))
  if gap(time, math.min(exit, 1), slack / speed) < 0 then return nil end

  local normal = swept.normal
  if slant.entry >= swept.time then normal = slant_normal(solid) end
  if not blocks_from(solid, normal) then return nil end
  local rank = rank_of(normal, swept.corner)
  time = math.min(time, 1)
  return { time = time, normal = normal, rank = rank, other = solid }
end

-- [raycast]
-- The first contact on the line from `p` to `p + v`, or nil.
local function raycast(p, v, solids)
  local point = { x = p.x, y = p.y, w = 0, h = 0 }
  local first = nil
  for _, solid in ipairs(solids) do
    local hit = ray_on(point, v, solid)
    if hit and (not first or sooner(hit, first)) then first = hit end
  end
  if not first then return nil end
  local time = first.time
  local there = at(point, p.x + v.x * time, p.y + v.y * time)
  return contact_of(first, time, on_face(there, first.other, first.normal))
end
-- [end]

-- Floors: the faces that a walker can stand on --------------------------------

-- [Gait]
-- How a character walks, from a table such as { step = 4, snap = 4 }.
local function new_gait(given)
  return {
    -- On a floor, it climbs a ledge of up to this height, if there is room.
    step = given.step or 0,
    -- On a floor, it goes down a drop of up to this height, as on stairs.
    snap = given.snap or 0,
    -- A head that clips a corner by up to this much is shifted past it.
    nudge = given.nudge or 0,
    -- A floor rises at most this much for each unit across. 1 is 45 degrees.
    steepest = given.steepest or 1,
  }
end

-- [isFloor]
-- Whether a face with this normal is flat enough to stand on.
local function is_floor(normal, steepest)
  if normal.y >= 0 then return false end
  -- A ramp that is 45 degrees but for rounding is 45 degrees.
  local slope = math.abs(normal.x / normal.y)
  return gap(slope, steepest, slope / 4096) >= 0
end

-- [floorsUnder]
-- The faces that hold `box` up, if it stands.
local function floors_under(box, solids, steepest)
  local hits = hits_at(box, DOWN, 0, solids)
  if #hits == 0 then return hits end
  for _, hit in ipairs(hits) do
    if is_floor(hit.normal, steepest) then return hits end
  end
  -- Steep faces hold it too, if it can fall no further.
  local fall = plan_by(box, { x = 0, y = box.h })
  local stop = end_of(box, slide_to(fall, solids))
  return gap(box.y, stop.y, 2 * slack_of(box)) == 0 and hits or {}
end
-- [end]

-- The short legs that get a walker past an edge. Each of them is swept --------

-- [detour]
-- A leg from `box` to `stop` that takes none of the move's time.
local function detour(box, stop)
  return new_leg(plan_to(box, stop), stop, 0, {})
end

-- [getPast]
-- The nearest place towards `side`, within `reach`, from which the face with
-- this normal no longer blocks the way. nil if `box` can get to none.
local function get_past(box, normal, side, reach, solids, steepest)
  if reach == 0 then return nil end
  local slack = slack_of(box)
  local onward = { x = -normal.x, y = -normal.y }
  local place = box
  while true do
    local wall = nil
    for _, solid in ipairs(solids) do
      local hit = touch_at(place, onward, 0, solid)
      if hit and not is_floor(hit.normal, steepest) then wall = solid end
    end
    if not wall then break end
    local to = side.y < 0 and on_top(place, wall) or on_face(place, wall, side)
    if dot(towards(place, to), side) <= slack then return nil end
    if gap(reach, distance(box, to), slack) > 0 then return nil end
    place = to
  end
  -- At a bare corner there was no wall to get past.
  if place == box then return nil end
  return sweep_leg(plan_to(box, place), solids).time == 1 and place or nil
end

-- [pastCorner]
-- If the last leg of `path` hit a corner, adds the nearer way round it, never
-- against the move. Gives the plan from there, or nil if there is no way.
local function past_corner(path, solids, gait)
  local leg = path[#path]
  local stop, target, normal = leg.stop, leg.target, leg.hits[1].normal
  local best, to_best = nil, math.huge
  for way = -1, 1, 2 do
    local side = { x = way * math.abs(normal.y), y = way * math.abs(normal.x) }
    local place = dot(side, path[1].v) >= 0
      and get_past(stop, normal, side, gait.nudge, solids, gait.steepest)
    if place and gap(distance(stop, place), to_best, slack_of(stop)) > 0 then
      best, to_best = place, distance(stop, place)
    end
  end
  if not best then return nil end
  leg.cleared = true
  if leg.time == 1 then return nil end
  table.insert(path, detour(stop, best))
  -- The rest of the move must not lead back behind the corner.
  local x = (target.x - best.x) * (best.x - stop.x) < 0 and best.x or target.x
  local y = (target.y - best.y) * (best.y - stop.y) < 0 and best.y or target.y
  return plan_to(best, at(stop, x, y))
end

-- [nextFloor]
-- The leg to a floor between `step` above `box` and `snap` below it.
local function next_floor(box, solids, gait)
  if gait.step == 0 and gait.snap == 0 then return nil end
  -- It looks from above, since a one-way ledge has no side to step up from.
  local top = sweep_leg(plan_by(box, { x = 0, y = -gait.step }), solids).stop
  local leg = sweep_leg(plan_to(top, at(box, box.x, box.y + gait.snap)), solids)
  if gap(box.y, leg.stop.y, slack_of(box)) == 0 then return nil end
  for _, hit in ipairs(leg.hits) do
    if is_floor(hit.normal, gait.steepest) then
      return new_leg(plan_to(box, leg.stop), leg.stop, 0, leg.hits)
    end
  end
  return nil
end

-- [settle]
-- The leg that sets `box` flush on a floor, if it needs one.
local function settle(box, solids, gait)
  local floors = floors_under(box, solids, gait.steepest)
  if #floors == 0 then return next_floor(box, solids, gait) end
  -- Left alone, a frame's rounding would add to the last one's.
  local stop = stop_at(box, DOWN, box, floors, solids)
  return stop.y ~= box.y and detour(box, stop) or nil
end
-- [end]

-- Walking along floors, one straight piece at a time --------------------------

-- [stretchOn]
-- The straight piece of `floor` that `box` would walk on next: how far it
-- drops for each unit on, and where it stops. `way` is -1 or 1.
local function stretch_on(box, way, floor, steepest)
  -- Down and a hair onward: a floor that starts here counts, one that ends not.
  local hit = touch_at(box, { x = way / 65536, y = 1 }, 0, floor)
  if not hit or hit.normal.y >= 0 then return nil end
  local left = before(floor.x, box.w)
  local right = floor.x + floor.w
  local stop = way > 0 and right or left
  local drop = 0
  if floor.cut_corner and facing(floor).y < 0 then
    local downhill = facing(floor).x
    local peak = downhill < 0 and before(right, box.w) or floor.x
    local peak_is_ahead = gap(box.x, peak, slack_of(box)) * way > 0
    if peak_is_ahead then stop = peak end
    -- Once its corner is over the peak, the box lies level.
    if hit.normal.x ~= 0 and (peak_is_ahead or way == downhill) then
      if not is_floor(hit.normal, steepest) then return nil end
      drop = way * downhill * floor.h / floor.w
    end
  end
  return { drop = drop, stop = stop, floor = floor }
end

-- [stretchAhead]
-- Of the floors ahead, the one that rises most. The others run into it.
local function stretch_ahead(box, x, solids, steepest)
  local best = nil
  for _, solid in ipairs(solids) do
    local stretch = stretch_on(box, x > box.x and 1 or -1, solid, steepest)
    if stretch and (not best or stretch.drop < best.drop) then
      best = stretch
    end
  end
  return best
end

-- [stride]
-- The leg towards `x` along a stretch. With none, it goes on level.
local function stride(box, x, stretch, solids)
  local to = at(box, x, box.y)
  local drop = 0
  if stretch then
    drop = stretch.drop
    local slack = slack_of(box) / (1 + math.abs(drop))
    local ends_first = gap(stretch.stop, x, slack) * (x - box.x) > 0
    if ends_first then to = at(box, stretch.stop, box.y) end
    if drop ~= 0 then to = on_top(to, stretch.floor) end
  end
  local across = to.x - box.x
  local v = { x = across, y = math.abs(across) * drop }
  local leg = sweep_leg({ from = box, v = v, target = to }, solids)
  -- On a floor only x counts, so it is x that tells the time.
  leg.target = at(box, x, leg.stop.y)
  leg.time = leg.time * across / (x - box.x)
  return leg
end

-- [walkAlong]
-- Takes a `path` that ends on a floor on to its target's x, or to a wall.
local function walk_along(path, solids, gait)
  local step, steepest = gait.step, gait.steepest
  local box, x = path[#path].stop, path[#path].target.x
  if box.x == x then return end
  local arrived, stretch = false, nil
  while not arrived and #path < MOST_LEGS + 8 * #solids do
    stretch = stretch_ahead(box, x, solids, steepest)
    local leg = not stretch and next_floor(box, solids, gait)
    leg = leg or stride(box, x, stretch, solids)
    table.insert(path, leg)
    box = leg.stop
    arrived = leg.time == 1

    local wall = nil
    for _, hit in ipairs(leg.hits) do
      if not is_floor(hit.normal, steepest) then wall = hit.normal end
    end
    if wall then
      local above = wall.y == 0
        and get_past(box, wall, UP, step, solids, steepest)
      if not above then break end
      leg.cleared = true
      if arrived then break end
      table.insert(path, detour(box, above))
      box = above
    end
  end
  -- Most walks end flush on a floor, and short of its end.
  if arrived and stretch and gap(box.x, stretch.stop, slack_of(box)) ~= 0 then
    if on_top(box, stretch.floor).y == box.y then return end
  end
  local last = settle(box, solids, gait)
  if last then table.insert(path, last) end
end
-- [end]

-- `walk`: `move`, with what a player expects of a character -------------------

-- [land]
-- Goes on from a `path` that met a floor. Gives any plan through the air.
local function land(path, solids, steepest)
  local leg = path[#path]
  local stop, target = leg.stop, leg.target
  if target.x == stop.x then return nil end
  local stretch = stretch_ahead(stop, target.x, solids, steepest)
  local onward = stride(stop, target.x, stretch, solids)
  -- At the very foot of a ramp that it cannot get onto, it falls on.
  if onward.time == 0 and #floors_under(stop, solids, steepest) == 0 then
    return plan_to(stop, at(stop, stop.x, target.y))
  end
  if leg.v.y >= 0 then
    walk_along(path, solids, new_gait({ steepest = steepest }))
    return nil
  end
  -- A ramp can lift a jump higher than it was headed. Nothing pulls it down.
  table.insert(path, onward)
  local x = target.x
  for _, hit in ipairs(onward.hits) do
    if not is_floor(hit.normal, steepest) then x = onward.stop.x end
  end
  return plan_to(onward.stop, at(stop, x, math.min(onward.stop.y, target.y)))
end

-- [fly]
-- Adds to `path` a slide through the air, up to the first hit that a walker
-- takes in its own way. Gives the plan from there, if there is more to do.
local function fly(path, plan, solids, gait)
  for _, leg in ipairs(slide_to(plan, solids)) do
    local stop, hits = leg.stop, leg.hits
    -- A fall that goes on down the slope just met is no second contact.
    local last = #path > 0 and path[#path].hits[1]
    local again = last and #hits == 1 and hits[1].other == last.other
    if again and leg.time == 0 then leg.cleared = true end
    table.insert(path, leg)
    local is_ceiling = #hits > 0 and hits[1].normal.y == 1
    local rest = is_ceiling and past_corner(path, solids, gait) or nil
    if rest or leg.time == 1 then return rest end
    for _, hit in ipairs(hits) do
      if is_floor(hit.normal, gait.steepest) then
        return land(path, solids, gait.steepest)
      end
    end
    -- A steep slope is a wall to what pushes at it. Only a fall slides on it.
    for _, hit in ipairs(hits) do
      if hit.normal.y < 0 and leg.v.x * hit.normal.x < 0 then
        return plan_to(stop, at(stop, stop.x, leg.target.y))
      end
    end
  end
  return nil
end

-- [walkTo]
-- The legs of a walk, for a box that starts free.
local function walk_to(plan, solids, gait)
  local from, v, path = plan.from, plan.v, {}
  local floors = v.y < 0 and {} or floors_under(from, solids, gait.steepest)
  if #floors > 0 then
    -- As in `move`, a floor that it is pressed against gives a contact.
    table.insert(path, new_leg(plan, from, 0, v.y > 0 and floors or {}))
    walk_along(path, solids, gait)
    return path
  end
  while #path < MOST_LEGS + 8 * #solids do
    local rest = fly(path, plan, solids, gait)
    if not rest then break end
    -- It is wedged if it cannot even go straight up or down.
    local gone = distance(plan.from, rest.from)
    if plan.v.x == 0 and gone <= slack_of(from) then break end
    plan = rest
  end
  return path
end

-- [floorOf]
-- The flattest face that `box` stands on, as a contact at the move's end.
local function floor_of(box, solids, steepest)
  local floor = nil
  for _, hit in ipairs(floors_under(box, solids, steepest)) do
    if not floor or hit.normal.y <= floor.normal.y - 1 / 65536 then
      floor = contact_of(hit, 1, box)
    end
  end
  return floor
end

-- [walk]
-- Moves a character by `v`. On a floor it keeps all of `v.x`, up or down.
-- Gives what `move` does, and `floor`: a contact, or nil in the air.
local function walk(box, v, solids, options)
  local gait = new_gait(options or {})
  local free = freed(box, solids)
  local path = free and walk_to(plan_by(free, v), solids, gait) or {}
  local result = move_of(box, path)
  result.floor = floor_of(end_of(box, path), solids, gait.steepest)
  return result
end
-- [end]

-- `carry`: what a moving platform does to a box -------------------------------

-- [Lift]
-- A solid before its move by `v`, and after it.
local function lift_of(solid, v)
  local to = shifted(solid, v)
  to.one_way, to.cut_corner = solid.one_way, solid.cut_corner
  return { from = solid, to = to, v = v }
end

-- [rideTo]
-- Where a rider is headed if it goes `across`. nil if `box` is no rider.
local function ride_to(box, lift, across)
  local v = lift.v
  if v.x == 0 and v.y == 0 then return nil end
  if not stands_on(box, lift.from) then return nil end
  local along = at(box, box.x + across, box.y)
  if v.y == 0 and across == v.x then return along end
  -- Its y comes from the new top, so that rounding cannot sink it.
  return on_top(along, lift.to)
end

-- [caughtBy]
-- The face of `lift` that `box` would be more than `depth` behind at `goal`.
local function caught_by(box, goal, lift, depth)
  -- Seen from the lift, the box moves by the difference of their moves.
  local v = towards(lift.v, towards(box, goal))
  local to = shifted(box, v)
  local hit = hit_on(box, v, to, lift.from)
  -- A flat face that is moving away pushes nothing.
  if not hit then return nil end
  if not is_slanted(hit.normal) and dot(lift.v, hit.normal) <= 0 then
    return nil
  end
  -- It must get inside, or end on that face. A skim past a corner is neither.
  local at_end = touch_at(box, v, 1, lift.from)
  local ends_on_it = at_end and at_end.rank == hit.rank
  if not ends_on_it and not gets_into(box, v, to, lift.from) then return nil end
  local flush = on_face(goal, lift.to, hit.normal)
  if dot(towards(goal, flush), hit.normal) <= depth then return nil end
  hit.other = lift.to
  return hit
end

-- [pushed]
-- `target`, pushed ahead of each face that would catch the box.
local function pushed(box, target, lifts)
  for _ = 1, #lifts do
    local first, its_turn = nil, math.huge
    for _, lift in ipairs(lifts) do
      local hit = caught_by(box, target, lift, 0)
      if hit then
        -- A corner comes after every face, since it may be only a seam.
        -- Times that differ only by rounding go by rank, then by the list.
        local turn = hit.time + (hit.rank >= 2 and 2 or hit.rank / 1024)
        if turn < its_turn - 1 / 4096 then first, its_turn = hit, turn end
      end
    end
    if not first then break end
    target = straight_out(target, first.other, first.normal)
  end
  return target
end

-- [shove]
-- Sweeps a box towards `target`, or wherever the lifts push it from there.
local function shove(box, target, lifts, solids)
  local goal = pushed(box, target, lifts)
  local moves = goal.x ~= box.x or goal.y ~= box.y
  local free = moves and freed(box, solids)
  local path = {}
  if free then
    path = slide_to(plan_to(free, goal), solids)
    -- Held by a wall, it can still ride up a slope that slides in under it.
    for _, lift in ipairs(lifts) do
      local stop = end_of(box, path)
      local hit = caught_by(box, stop, lift, slack_of(stop))
      if hit and is_slanted(hit.normal) then
        local above = on_face(stop, lift.to, hit.normal)
        local legs = slide_to(plan_to(stop, above), solids)
        for _, leg in ipairs(legs) do table.insert(path, leg) end
      end
    end
  end
  local stop = end_of(box, path)
  local crushed = false
  for _, lift in ipairs(lifts) do
    local caught = is_inside(stop, lift.to)
      or caught_by(box, stop, lift, slack_of(stop))
    if caught and not lift.to.one_way then crushed = true end
  end
  local position = { x = stop.x, y = stop.y }
  return { position = position, crushed = crushed, path = path }
end

-- [carry]
-- Takes `box` along with a lift that is about to move by `v`, or pushes it.
-- Call this for each actor, and then move the lift. `solids` leaves it out.
-- Gives { position, crushed, path }.
local function carry(box, lift, v, solids)
  local moving = lift_of(lift, v)
  return shove(box, ride_to(box, moving, v.x) or box, { moving }, solids)
end
-- [end]

-- A circle against a box: its centre against a grown box with round corners ---

-- [unit]
-- `v` at length 1. A vector too short to have a direction points up.
local function unit(v)
  local length = math.sqrt(dot(v, v))
  if length == 0 then return { x = 0, y = -1 } end
  return { x = v.x / length, y = v.y / length }
end

-- [nearestPoint]
-- The point of `box` that is nearest to `p`.
local function nearest_point(p, box)
  return {
    x = between(p.x, box.x, box.x + box.w),
    y = between(p.y, box.y, box.y + box.h),
  }
end

-- [isWithin]
-- Whether `p` is less than `r` from `box`.
local function is_within(p, r, box)
  local away = towards(nearest_point(p, box), p)
  return dot(away, away) < r * r
end

-- [cornerHit]
-- Where the centre comes within `r` of a corner. It starts no nearer.
local function corner_hit(circle, v, corner)
  local d = towards(corner, circle)
  local nearing = -dot(d, v)
  local squared = circle.r * circle.r
  -- The quadratic's b^2 - ac, in a form that keeps its digits from far away.
  local aside = d.x * v.y - d.y * v.x
  local discriminant = squared * dot(v, v) - aside * aside
  if nearing <= 0 or discriminant <= 0 then return nil end
  -- The usual (-b - sqrt(b^2 - ac)) / a loses its digits near the corner.
  local time = (dot(d, d) - squared) / (nearing + math.sqrt(discriminant))
  local normal = unit(ahead(d, v, time))
  if time > 1 or dot(v, normal) >= 0 then return nil end
  return { time = time, normal = normal, position = ahead(circle, v, time) }
end

-- [roundedHit]
-- The first touch of the rounded box, for a circle that starts outside.
local function rounded_hit(circle, v, box)
  local x, y, r = circle.x, circle.y, circle.r
  -- These are the gaps that `is_within` squares, so the two agree.
  local on_x = slab(box.x - x - r, box.x + box.w - x + r, v.x)
  local on_y = slab(box.y - y - r, box.y + box.h - y + r, v.y)
  local swept = both_slabs(on_x, on_y, v)
  local starts_in_grown_box = swept.time < 0 and swept.exit > 0
  if not swept.hit and not starts_in_grown_box then return nil end

  local reached = ahead(circle, v, math.max(swept.time, 0))
  local nearest = nearest_point(reached, box)
  if nearest.x ~= reached.x and nearest.y ~= reached.y then
    return corner_hit(circle, v, nearest)
  end
  if not swept.hit then return nil end
  local rest = ahead(nearest, swept.normal, r)
  local position = {
    x = between(rest.x, x, x + v.x),
    y = between(rest.y, y, y + v.y),
  }
  return { time = swept.time, normal = swept.normal, position = position }
end

-- [sweepCircle]
-- Where a circle first hits `box`. Its next sweep will not start inside.
local function sweep_circle(circle, v, box)
  if is_within(circle, circle.r, box) then return nil end
  local hit = rounded_hit(circle, v, box)
  if not hit then
    -- A move that falls just short can still round to a place inside.
    local goal = ahead(circle, v, 1)
    if not is_within(goal, circle.r, box) then return nil end
    local normal = unit(towards(nearest_point(goal, box), goal))
    hit = { time = 1, normal = normal, position = goal }
  end
  -- Few points of a curve are floats. The push starts tiny, and doubles.
  local touch = hit.position
  local push = circle.r * 2 ^ -52 / 4
  while is_within(hit.position, circle.r, box) do
    hit.position = ahead(touch, hit.normal, push)
    push = push * 2
  end
  return hit
end
-- [end]

-- How a ball meets one solid --------------------------------------------------

-- [straightSides]
-- A solid as plain boxes: itself, or the two straight sides of a ramp.
local function straight_sides(solid)
  if not solid.cut_corner then return { solid } end
  local x, y, w, h = solid.x, solid.y, solid.w, solid.h
  local signs = facing(solid)
  return {
    { x = signs.x < 0 and x + w or x, y = y, w = 0, h = h },
    { x = x, y = signs.y < 0 and y + h or y, w = w, h = 0 },
  }
end

-- [heightOver]
-- How far `p` is from the line of a ramp's slant, along its normal.
local function height_over(p, ramp)
  local middle = ahead(ramp, { x = ramp.w, y = ramp.h }, 0.5)
  return dot(towards(middle, p), slant_normal(ramp))
end

-- [slantTouch]
-- Where a ball meets the slant of a ramp, between its two ends.
local function slant_touch(ball, v, ramp)
  local normal = slant_normal(ramp)
  local height = height_over(ball, ramp)
  local speed = closing(v, normal)
  if height < 0 or speed <= 0 then return nil end
  local time = math.max(height - ball.r, 0) / speed
  local position = ahead(ball, v, time)
  local foot = position.x - normal.x * math.min(height, ball.r)
  if time > 1 or foot < ramp.x or foot > ramp.x + ramp.w then return nil end
  return { time = time, normal = normal, position = position }
end

-- [distanceTo]
-- How far `p` is from a solid, which may be a ramp. 0 if it is inside.
local function distance_to(p, solid)
  local least = math.huge
  for _, side in ipairs(straight_sides(solid)) do
    least = math.min(least, distance(p, nearest_point(p, side)))
  end
  if not solid.cut_corner then return least end
  local height = math.max(height_over(p, solid), 0)
  local foot = ahead(p, slant_normal(solid), -height)
  if distance(foot, nearest_point(foot, solid)) > 0 then return least end
  return height
end

-- [ballHit]
-- How a ball hits a solid. One that overlaps it may leave, but not go deeper.
local function ball_hit(ball, v, solid)
  local first = nil
  if solid.cut_corner then first = slant_touch(ball, v, solid) end
  -- The slant hides the ends of the other two sides.
  if first then return first end
  for _, side in ipairs(straight_sides(solid)) do
    local away = towards(nearest_point(ball, side), ball)
    local hit = sweep_circle(ball, v, side)
    if dot(away, away) < ball.r * ball.r and closing(v, away) > 0 then
      hit = { time = 0, normal = unit(away), position = ball }
    end
    if hit and (not first or hit.time < first.time) then first = hit end
  end
  return first
end
-- [end]

-- `move_ball`: a circle that bounces, or slides, among solids -----------------

-- [reflect]
-- `v`, mirrored in a face: what runs along it stays, and the rest turns.
local function reflect(v, normal)
  -- On a seam, the second contact must not undo the first one's bounce.
  if dot(v, normal) >= 0 then return v end
  local along = slide_along(v, normal)
  -- What cancels but for rounding is 0, or a graze would turn into a hit.
  return {
    x = gap(v.x, 2 * along.x, math.abs(v.y) / 65536),
    y = gap(v.y, 2 * along.y, math.abs(v.x) / 65536),
  }
end

-- [ballLeg]
-- Sweeps a ball as far as its first hit. `from` is its centre and width.
local function ball_leg(plan, solids)
  local from, v = plan.from, plan.v
  local ball = { x = from.x, y = from.y, r = from.w / 2 }
  local around = shifted(from, { x = -ball.r, y = -ball.r })
  local goal = shifted(around, v)
  -- A ball that is smaller by the slack decides, so it rolls over any seam.
  local slack = slack_of(from) / 2
  local core = { x = ball.x, y = ball.y, r = ball.r - slack }
  local first, other = nil, nil
  for _, solid in ipairs(solids) do
    local hit = reaches(around, goal, solid) and ball_hit(core, v, solid)
    if hit and blocks_from(solid, hit.normal) then
      -- Half way through a one-way solid, it carries on.
      local sunk = solid.one_way and distance_to(ball, solid) < core.r - slack
      if not sunk and (not first or hit.time < first.time) then
        first, other = hit, solid
      end
    end
  end
  if not first then return new_leg(plan, plan.target, 1, {}) end
  -- The whole ball gives the time and the place.
  local hit = ball_hit(ball, v, other) or first
  hit.rank, hit.other = 0, other
  local stop = at(from, hit.position.x, hit.position.y)
  return new_leg(plan, stop, hit.time, { hit })
end

-- [rollTo]
-- The legs of a ball's move.
local function roll_to(plan, solids, slides)
  local leg = ball_leg(plan, solids)
  local path = { leg }
  local on = {}
  while leg.time < 1 and #path < MOST_LEGS do
    if leg.time > 0 then on = {} end
    table.insert(on, leg.hits[1])
    local onward = slides and slide_off(leg, on)
      or reflect(towards(leg.stop, leg.target), leg.hits[1].normal)
    if onward.x == 0 and onward.y == 0 then break end
    leg = ball_leg(aim(leg, onward), solids)
    table.insert(path, leg)
  end
  return path
end

-- [moveBall]
-- Moves a ball by `v`. It bounces, unless it `slides` as a round player does.
local function move_ball(ball, v, solids, slides)
  local box = { x = ball.x, y = ball.y, w = 2 * ball.r, h = 2 * ball.r }
  local result = move_of(box, roll_to(plan_by(box, v), solids, slides))
  result.round = true
  return result
end
-- [end]

-- What a move passed through, for coins and spikes ----------------------------

-- [crosses]
-- Whether a box, or a `round` ball, is inside `thing` anywhere on a leg.
local function crosses(leg, thing, round)
  local from, v = leg.from, towards(leg.from, leg.stop)
  if not round then
    return is_inside(from, thing) or gets_into(from, v, leg.stop, thing)
  end
  local core = { x = from.x, y = from.y, r = (from.w - slack_of(from)) / 2 }
  return distance_to(core, thing) < core.r or ball_hit(core, v, thing) ~= nil
end

-- [crossed]
-- Those of `things` that a move was inside at any point of its real path.
local function crossed(result, things)
  local found = {}
  for _, thing in ipairs(things) do
    for _, leg in ipairs(result.path) do
      if crosses(leg, thing, result.round) then
        table.insert(found, thing)
        break
      end
    end
  end
  return found
end
-- [end]

-- A game's own tile array as solids -------------------------------------------

-- [tilesAround]
-- What a tile is. 0 is empty and other numbers are walls, unless `kinds` lists
-- them, as in { [2] = "ledge", [3] = "top-left", [4] = "empty" }.
-- A row may be a string, if `kinds` lists each of its characters.
local function kind_at(cells, column, kinds)
  local cell = cells[column]
  if not cell then
    cell = type(cells) == "string" and cells:sub(column, column) or 0
  end
  if kinds and kinds[cell] then return kinds[cell] end
  if cell == 0 then return "empty" end
  if type(cell) == "string" then
    error(("a tile must be a number, or be in kinds; got %q"):format(cell))
  end
  return "wall"
end

-- The solid tiles within `margin` of a move, as squares of side `size`.
-- tiles[row][column] counts from 1, and tiles[1][1] has its corner at 0, 0.
-- All outside the map is empty.
local function tiles_around(tiles, size, box, v, margin, kinds)
  local left = box.x + math.min(v.x, 0) - margin
  local right = box.x + box.w + math.max(v.x, 0) + margin
  local top = box.y + math.min(v.y, 0) - margin
  local bottom = box.y + box.h + math.max(v.y, 0) + margin
  -- Round down, not towards zero, and stay inside the map.
  local first_column = math.max(math.floor(left / size) + 1, 1)
  local last_column = math.floor(right / size) + 1
  local first_row = math.max(math.floor(top / size) + 1, 1)
  local last_row = math.min(math.floor(bottom / size) + 1, #tiles)
  local solids = {}
  for row = first_row, last_row do
    local cells = tiles[row]
    for column = first_column, math.min(last_column, #cells) do
      local kind = kind_at(cells, column, kinds)
      if kind ~= "empty" then
        local x, y = (column - 1) * size, (row - 1) * size
        local tile = { x = x, y = y, w = size, h = size }
        if kind == "ledge" then tile.one_way = true end
        if CORNERS[kind] then tile.cut_corner = kind end
        table.insert(solids, tile)
      end
    end
  end
  return solids
end

-- [tilesNear]
-- All the solid tiles that `move` or `walk` needs to take `box` by `v`,
-- with a `step`, `snap` and `nudge` of up to one tile. Pass lifts and crates
-- as `others`, and they come back in the list, after the tiles.
local function tiles_near(tiles, size, box, v, kinds, others)
  -- A ramp can turn a move any way, but never makes it longer.
  local turn = math.abs(v.x) + math.abs(v.y)
  -- A jump can be nudged aside. Any other move can go up or down stairs.
  local aside = v.y < 0 and turn + size or turn
  local down = v.y < 0 and turn or turn + size + math.abs(v.x)
  -- A step onto a ledge can be followed at once by a step onto a wall.
  local up = v.y < 0 and turn or down + size
  local w, h = box.w + 2 * aside, box.h + up + down
  local area = { x = box.x - aside, y = box.y - up, w = w, h = h }
  local still = { x = 0, y = 0 }
  local near = tiles_around(tiles, size, area, still, size / 64, kinds)
  others = others or {}
  if is_buried(box, near) or is_buried(box, others) then
    -- Getting out looks much further, so only a buried box pays for that.
    local margin = size / 64 + box.w + box.h
    near = tiles_around(tiles, size, area, still, margin, kinds)
  end
  for _, other in ipairs(others) do table.insert(near, other) end
  return near
end
-- [end]

-- Checks, as a slip would otherwise end in a fall through the floor -----------

local function describe(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if value ~= value then return "NaN" end
  if type(value) ~= "table" then return tostring(value) end
  local fields = {}
  for key, field in pairs(value) do
    local text = type(field) == "table" and "{...}" or describe(field)
    table.insert(fields, tostring(key) .. " = " .. text)
  end
  table.sort(fields)
  return "{ " .. table.concat(fields, ", ", 1, math.min(#fields, 6)) .. " }"
end

local function need(holds, rule, value)
  if holds then return end
  error("swept: " .. rule .. "; got " .. describe(value), 0)
end

-- Infinity and NaN are the only numbers that do not cancel themselves.
local function is_finite(n)
  return type(n) == "number" and n - n == 0
end

-- The table that this file returns.
local swept = {}

local function check_point(p)
  need(p ~= swept, "write swept.move, with a dot", "swept:move")
  need(p and type(p) ~= "number", "expected a table with x and y", p)
  need(is_finite(p.x) and is_finite(p.y), "x and y must be finite numbers", p)
end

local function check_box(box)
  check_point(box)
  need(box.w or not box.width, "write w and h, not width and height", box)
  local w, h = box.w, box.h
  need(is_finite(w) and is_finite(h), "w and h must be finite numbers", box)
  need(w >= 0 and h >= 0, "w and h must not be below 0", box)
end

local function check_mover(box)
  check_box(box)
  local has_size = box.w > 0 and box.h > 0
  need(has_size, "w and h must be above 0 (for a point, use raycast)", box)
end

local function check_solid(solid)
  check_box(solid)
  local one_way, cut = solid.one_way, solid.cut_corner
  need(one_way or not (solid.oneWay or solid.oneway), "write one_way", solid)
  need(cut or not solid.cutCorner, "write cut_corner", solid)
  if type(one_way) == "string" then
    need(one_way == "top", "one_way is true, for a top that blocks", one_way)
  end
  if not cut then return end
  need(CORNERS[cut], 'cut_corner must be a corner, such as "top-left"', cut)
  need(solid.w > 0 and solid.h > 0, "a ramp's w and h must be above 0", solid)
  local is_ceiling = facing(solid).y > 0
  need(not (one_way and is_ceiling), "a ceiling cannot be one-way", solid)
end

-- The solids within `across` and `down` of `box`, checked. Culling once makes
-- a long list cheap. A game may keep the box and its lift in that list.
local function within(box, across, down, solids, lift)
  local is_list = type(solids) == "table" and (solids[1] or not next(solids))
  need(is_list, "solids must be a list, as { wall, floor }", solids)
  local spare = 64 * slack_of(box)
  local left, right = box.x - across - spare, box.x + box.w + across + spare
  local top, bottom = box.y - down - spare, box.y + box.h + down + spare
  local near, count = {}, 0
  for i, solid in ipairs(solids) do
    local x, y, w, h = solid.x, solid.y, solid.w, solid.h
    -- What is not a sound box is never far, so that it gets checked.
    local is_far = type(x) == "number" and type(y) == "number"
      and type(w) == "number" and type(h) == "number" and w >= 0 and h >= 0
      and (x > right or x + w < left or y > bottom or y + h < top)
    if not is_far and solid ~= box and solid ~= lift then
      check_solid(solid)
      table.insert(near, solid)
    end
    count = i
  end
  -- `ipairs` stops at a nil, and would lose every solid after it.
  local is_whole = count == #solids and not solids[count + 2]
  need(is_whole, "solids has a hole: use table.remove, not nil", solids)
  return near
end

-- `within`, for a box that may be buried, and have to look further.
local function in_reach(box, across, down, solids, lift)
  local near = within(box, across, down, solids, lift)
  if not is_buried(box, near) then return near end
  return within(box, math.huge, math.huge, solids, lift)
end

-- A slope can turn a move aside, but cannot make it longer than this.
local function length_of(v)
  return math.abs(v.x) + math.abs(v.y)
end

local function check_gait(options)
  need(type(options) == "table", "walk takes a table of options", options)
  local known = new_gait({})
  for key, value in pairs(options) do
    need(known[key], "walk's options are step, snap, nudge and steepest", key)
    local is_length = type(value) == "number" and value >= 0
    need(is_length, "walk's options must be numbers, 0 or more", options)
  end
end

local function check_map(tiles, size, kinds)
  local row = type(tiles) == "table" and (tiles[1] or {})
  local has_rows = type(row) == "table" or type(row) == "string"
  need(has_rows, "tiles must be a list of rows, as tiles[row][column]", tiles)
  need(not tiles[0] and not row[0], "rows and columns count from 1", 0)
  need(tiles[1] or not next(tiles), "tiles must be a list of rows", tiles)
  need(is_finite(size) and size > 0, "a tile's size must be above 0", size)
  for _, kind in pairs(kinds or {}) do
    local is_plain = kind == "empty" or kind == "wall" or kind == "ledge"
    local rule = 'a kind is "empty", "wall", "ledge", or such as "top-left"'
    need(is_plain or CORNERS[kind], rule, kind)
  end
end

-- What a game calls -----------------------------------------------------------

swept.at = at
swept.shifted = shifted
swept.overlaps = overlaps
swept.sweep = sweep
swept.stands_on = stands_on
swept.reflect = reflect
swept.before = before
swept.ball_hit = ball_hit

function swept.is_buried(box, solids)
  check_box(box)
  return is_buried(box, within(box, 0, 0, solids))
end

function swept.move(box, v, solids)
  check_mover(box)
  check_point(v)
  return move(box, v, in_reach(box, length_of(v), length_of(v), solids))
end

function swept.on_ground(box, solids)
  check_mover(box)
  return on_ground(box, within(box, 0, 0, solids))
end

function swept.crossed(result, things)
  need(result and result.path, "crossed takes the result of a move", result)
  local start = result.path[1] and result.path[1].from
  if not start then return {} end
  local reach = start.w
  for _, leg in ipairs(result.path) do
    reach = reach + length_of(towards(leg.from, leg.stop))
  end
  return crossed(result, within(start, reach, reach, things))
end

function swept.raycast(p, v, solids)
  check_point(p)
  check_point(v)
  local point = { x = p.x, y = p.y, w = 0, h = 0 }
  local reach = 2 * length_of(v)
  return raycast(p, v, within(point, reach, reach, solids))
end

function swept.walk(box, v, solids, options)
  check_mover(box)
  check_point(v)
  if options then check_gait(options) end
  -- It may be nudged, or test a slide. Stairs can lead any way up or down.
  local nudge = options and options.nudge or 0
  local across = length_of(v) + box.h + MOST_LEGS * nudge
  return walk(box, v, in_reach(box, across, math.huge, solids), options)
end

function swept.carry(box, lift, v, solids)
  check_mover(box)
  check_solid(lift)
  check_point(v)
  -- It may be pushed, and then ride up the lift's own slope.
  local reach = 4 * length_of(v) + 2 * lift.h
  return carry(box, lift, v, in_reach(box, reach, reach, solids, lift))
end

function swept.move_ball(ball, v, solids, slides)
  check_point(ball)
  need(is_finite(ball.r) and ball.r > 0, "a ball needs an r above 0", ball)
  check_point(v)
  need(type(slides) ~= "table", "slides must be true or false", slides)
  -- Lua 5.4's integers would overflow in the fourth powers of `corner_hit`.
  local in_floats = { x = v.x + 0.0, y = v.y + 0.0 }
  local box = { x = ball.x, y = ball.y, w = ball.r, h = ball.r }
  local reach = length_of(v) + ball.r
  local near = within(box, reach, reach, solids, ball)
  return move_ball(ball, in_floats, near, slides)
end

function swept.tiles_around(tiles, size, box, v, margin, kinds)
  check_map(tiles, size, kinds)
  check_box(box)
  check_point(v)
  local is_length = type(margin) == "number" and margin >= 0
  need(is_length, "a margin must be a number, 0 or more", margin)
  return tiles_around(tiles, size, box, v, margin, kinds)
end

function swept.tiles_near(tiles, size, box, v, kinds, others)
  check_map(tiles, size, kinds)
  check_box(box)
  check_point(v)
  if others then within(box, 0, 0, others) end -- Only for its checks.
  return tiles_near(tiles, size, box, v, kinds, others)
end

return swept
