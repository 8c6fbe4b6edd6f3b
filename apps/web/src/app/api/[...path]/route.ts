import { dispatch } from "@/server/api/dispatch";

// One table, in server/api/routes, gives both the routing and the OpenAPI document.
export { dispatch as GET, dispatch as POST, dispatch as PUT, dispatch as PATCH, dispatch as DELETE };

export const dynamic = "force-dynamic";
