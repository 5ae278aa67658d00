-- Shuffles the tiles and hides Finish in the lower half: when they first reach the table, and from the
-- pile's menu. FINISH, the id of that tile, and MENU_LABEL are set above.

-- Places in the old pile, from the new top down.
local function newOrder(tiles)
  local order, finish = {}, nil
  for place, tile in ipairs(tiles) do
    if tile.GMNotes == FINISH then
      finish = place
    else
      table.insert(order, math.random(#order + 1), place)
    end
  end
  if finish then
    local topPile = math.floor(#order / 2)
    table.insert(order, math.random(topPile + 1, #order + 1), finish)
  end
  return order
end

-- A script cannot reorder a deck, so the pile is replaced by a reordered copy.
local function setUp()
  local pile = self.getData()
  local ids, tiles = {}, {}
  for new, old in ipairs(newOrder(pile.ContainedObjects)) do
    ids[new], tiles[new] = pile.DeckIDs[old], pile.ContainedObjects[old]
  end
  pile.DeckIDs, pile.ContainedObjects, pile.LuaScriptState = ids, tiles, "shuffled"
  self.destruct()
  spawnObjectData({data = pile})
end

function onLoad(state)
  self.addContextMenuItem(MENU_LABEL, setUp)
  if state ~= "shuffled" then
    Wait.condition(setUp, function() return not self.spawning and not self.held_by_color end)
  end
end

function onSave()
  return "shuffled"
end
