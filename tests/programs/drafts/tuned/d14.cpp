#include<cstdio>
#include<cstring>
#include<cstdlib>
#include<iostream>
using namespace std;
#define N 10
char mat[N][N];
int vist[N][N];
int n,m,t;
int stx,sty,enx,eny;
int ok;
int dr[]={-1,1,0,0};
int dc[]={0,0,-1,1};

void dfs(int x,int y,int tim)
{
    vist[x][y]=1;
    if(x==enx && y==eny)
    {
        if(tim==t)
            ok=1;
        return;
    }
    for(int i=0; i<4; i++)
    {
        int r=x+dr[i];
        int c=y+dc[i];
        if(r<0 || r>=n || c<0 || c>=m)
            continue;
        if(!ok && tim<t && !vist[r][c] && mat[r][c]!='X')
            dfs(r,c,tim+1);
    }
    vist[x][y]=0;
}

int main()
{
    while(scanf("%d%d%d",&n,&m,&t)==3)
    {
        if(n==0 && m==0 && t==0)
            break;
        getchar();
        for(int i=0; i<n; i++)
        {
            for(int j=0; j<m; j++)
            {
                mat[i][j]=getchar();
                if(mat[i][j]=='S')
                {
                    stx=i;
                    sty=j;
                }
                if(mat[i][j]=='D')
                {
                    enx=i;
                    eny=j;
                }
            }
        }
        memset(vist,0,sizeof(vist));
        ok=0;
        if((t-abs(stx-enx)-abs(sty-eny))%2==0)
        {
            printf("NO\n");
            continue;
        }
        dfs(stx,sty,0);
        if(ok)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
